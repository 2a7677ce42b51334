// %operand = [0.0, 1.0, -2.0]
// result = [0.0, 0.84147096, -0.9092974] (approximately)
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.sine"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
