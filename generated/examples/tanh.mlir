// %operand = [0.0, 0.5, -inf]
// result = [0.0, 0.46211717, -1.0] (approximately)
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.tanh"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
