// %operand = [-1.25, 0.75, 3.0]
// result = [-2.0, 0.0, 3.0]
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.floor"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
