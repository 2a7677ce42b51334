// %operand = [-64.0, 0.125, 1000.0]
// result = [-4.0, 0.5, 10.0] (approximately)
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.cbrt"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
