// %operand = [0.0, 3.0, -inf]
// result = [0.5, 0.95257413, 0.0] (approximately)
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.logistic"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
