// %operand = [-1.25, 0.25, 3.0]
// result = [-1.0, 1.0, 3.0]
func.func @main(%operand: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.ceil"(%operand) : (tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
