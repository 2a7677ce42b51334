// The complex exponential_minus_one cancels near zero.
// Rule: The default profile allows 16 steps of the magnitude.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1x1x1xcomplex<f32>> = [[[(1e-20, 0.0)]]]
// expected 0: tensor<1x1x1xcomplex<f32>> = [[[(1e-20, 0.0)]]]
// legal: (anything, anything)
// accurate: (9.9999795e-21 .. 1.000002e-20, -1.9073487e-26 .. 1.9073487e-26)
// inaccurate: [[[(0.0, 0.0)]]] : tensor<1x1x1xcomplex<f32>>
func.func @main(%operand: tensor<1x1x1xcomplex<f32>>) -> tensor<1x1x1xcomplex<f32>> {
  %0 = "stablehlo.exponential_minus_one"(%operand) : (tensor<1x1x1xcomplex<f32>>) -> tensor<1x1x1xcomplex<f32>>
  func.return %0 : tensor<1x1x1xcomplex<f32>>
}
