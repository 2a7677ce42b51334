// %operand = [0.25, 16.0, 0.0]
// result = [2.0, 0.25, inf] (approximately)
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.rsqrt"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
