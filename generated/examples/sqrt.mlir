// %operand = [0.25, 49.0, -1.0]
// result = [0.5, 7.0, nan]
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.sqrt"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
