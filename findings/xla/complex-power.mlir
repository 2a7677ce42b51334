// A complex power with a huge exponent is NaN where it underflows to zero.
// Rule: The default profile allows 16 steps of the magnitude.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xcomplex<f32>> = [(-0.0, 2.5)]
// input 1: tensor<1xcomplex<f32>> = [(8.5070587e+37, 8.5070587e+37)]
// expected 0: tensor<1xcomplex<f32>> = [(0.0, 0.0)]
// legal: (anything, anything)
// accurate: (-1e-45 .. 1e-45, -1e-45 .. 1e-45)
// inaccurate: [(-nan, -nan)] : tensor<1xcomplex<f32>>
func.func @main(%lhs: tensor<1xcomplex<f32>>, %rhs: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
  %0 = "stablehlo.power"(%lhs, %rhs) : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
  func.return %0 : tensor<1xcomplex<f32>>
}
