// %operand = [-3.5, 0.0, 0.25]
// result = [-1.0, 0.0, 1.0]
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.sign"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
