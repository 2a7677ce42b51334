// %operand = [[1, 2], [3, 4], [5, 6]]
// result = [[1, 2, 3], [4, 5, 6]]
func.func @main(%operand: tensor<3x2xi32>) -> tensor<2x3xi32> {
  %0 = "stablehlo.reshape"(%operand) : (tensor<3x2xi32>) -> tensor<2x3xi32>
  func.return %0 : tensor<2x3xi32>
}
