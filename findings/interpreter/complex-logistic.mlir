// The complex logistic is zero where its result is subnormal.
// Rule: The default profile allows 16 steps of the magnitude.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1xcomplex<f64>> = [(-741.2287056706156, 15.641380658500296)]
// expected 0: tensor<1xcomplex<f64>> = [(-1.24e-322, 1e-323)]
// legal: (anything, anything)
// accurate: (-1.3e-322 .. -1.2e-322, 5e-324 .. 1.5e-323)
// inaccurate: [(-0.0, 0.0)] : tensor<1xcomplex<f64>>
func.func @main(%operand: tensor<1xcomplex<f64>>) -> tensor<1xcomplex<f64>> {
  %0 = "stablehlo.logistic"(%operand) : (tensor<1xcomplex<f64>>) -> tensor<1xcomplex<f64>>
  func.return %0 : tensor<1xcomplex<f64>>
}
