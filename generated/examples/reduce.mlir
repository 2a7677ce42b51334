// %inputs0 = [[1, 2, 3], [4, 5, 6]]
// result = [6, 15]
func.func @main(%inputs0: tensor<2x3xi32>) -> tensor<2xi32> {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1 = "stablehlo.reduce"(%inputs0, %0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %2 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %2 : tensor<i32>
  }) {dimensions = array<i64: 1>} : (tensor<2x3xi32>, tensor<i32>) -> tensor<2xi32>
  func.return %1 : tensor<2xi32>
}
