// %operand = [0.0, 1.0, -2.0]
// result = [0.0, 1.5574077, 2.1850398] (approximately)
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.tan"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
