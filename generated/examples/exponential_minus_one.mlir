// %operand = [0.0, 2.0, 1e-10]
// result = [0.0, 6.389056, 1e-10] (approximately)
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.exponential_minus_one"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
