// %operand = [0.0, 9.0, 1e-10]
// result = [0.0, 2.3025851, 1e-10] (approximately)
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.log_plus_one"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
