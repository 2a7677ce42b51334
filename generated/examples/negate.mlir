// %operand = [4, -9, 0]
// result = [-4, 9, 0]
func.func @main(%operand: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.negate"(%operand) : (tensor<3xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
