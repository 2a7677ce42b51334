// %operand = [0, 5, -8]
// result = [-1, -6, 7]
func.func @main(%operand: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.not"(%operand) : (tensor<3xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
