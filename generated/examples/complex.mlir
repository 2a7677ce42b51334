// %lhs = [3.0, 0.0]
// %rhs = [-2.0, 0.5]
// result = [(3.0, -2.0), (0.0, 0.5)]
func.func @main(%lhs: tensor<2xf32>, %rhs: tensor<2xf32>) -> tensor<2xcomplex<f32>> {
  %0 = "stablehlo.complex"(%lhs, %rhs) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xcomplex<f32>>
  func.return %0 : tensor<2xcomplex<f32>>
}
