// %operand = [2.75, -2.75, 0.5]
// result = [2, -2, 0]
func.func @main(%operand: tensor<3xf32>) -> tensor<3xi32> {
  %0 = "stablehlo.convert"(%operand) : (tensor<3xf32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
