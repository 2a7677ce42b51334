// %operand0 = 3
// result = 24
func.func @main(%operand0: tensor<i32>) -> tensor<i32> {
  %0 = "stablehlo.while"(%operand0) ({
  ^bb0(%arg0: tensor<i32>):
    %1 = stablehlo.constant dense<20> : tensor<i32>
    %2 = "stablehlo.compare"(%arg0, %1) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %2 : tensor<i1>
  }, {
  ^bb0(%arg0: tensor<i32>):
    %3 = "stablehlo.add"(%arg0, %arg0) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %3 : tensor<i32>
  }) : (tensor<i32>) -> tensor<i32>
  func.return %0 : tensor<i32>
}
