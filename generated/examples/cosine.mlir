// %operand = [0.0, 1.0, -2.0]
// result = [1.0, 0.5403023, -0.41614684] (approximately)
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.cosine"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
