// %operand = [(3.0, -2.0), (0.0, 0.5)]
// result = [3.0, 0.0]
func.func @main(%operand: tensor<2xcomplex<f32>>) -> tensor<2xf32> {
  %0 = "stablehlo.real"(%operand) : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
  func.return %0 : tensor<2xf32>
}
