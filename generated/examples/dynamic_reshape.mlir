// %operand = [[1, 2], [3, 4], [5, 6]]
// result = [[1, 2, 3], [4, 5, 6]]
func.func @main(%operand: tensor<3x2xi32>) -> tensor<2x3xi32> {
  %0 = stablehlo.constant dense<[2, 3]> : tensor<2xi64>
  %1 = "stablehlo.dynamic_reshape"(%operand, %0) : (tensor<3x2xi32>, tensor<2xi64>) -> tensor<2x3xi32>
  func.return %1 : tensor<2x3xi32>
}
