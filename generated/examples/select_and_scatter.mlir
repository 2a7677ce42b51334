// %operand = [1, 7, 3, 2, 5]
// %source = [10, 20, 30, 40]
// result = [0, 30, 30, 0, 40]
func.func @main(%operand: tensor<5xi32>, %source: tensor<4xi32>) -> tensor<5xi32> {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1 = "stablehlo.select_and_scatter"(%operand, %source, %0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %2 = "stablehlo.compare"(%arg0, %arg1) {comparison_direction = #stablehlo<comparison_direction GE>} : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %2 : tensor<i1>
  }, {
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %3 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %3 : tensor<i32>
  }) {window_dimensions = array<i64: 2>} : (tensor<5xi32>, tensor<4xi32>, tensor<i32>) -> tensor<5xi32>
  func.return %1 : tensor<5xi32>
}
