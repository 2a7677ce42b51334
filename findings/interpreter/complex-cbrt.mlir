// The complex cbrt of a huge number overflows.
// Rule: The default profile allows 16 steps of the magnitude.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1xcomplex<f64>> = [(4.4942328371557893e+307, 4.4942328371557893e+307)]
// expected 0: tensor<1xcomplex<f64>> = [(3.8547892002641817e+102, 1.0328876532030009e+102)]
// legal: (anything, anything)
// accurate: (3.8547892002641667e+102 .. 3.8547892002641966e+102, 1.0328876532029866e+102 .. 1.0328876532030152e+102)
// inaccurate: [(inf, inf)] : tensor<1xcomplex<f64>>
func.func @main(%operand: tensor<1xcomplex<f64>>) -> tensor<1xcomplex<f64>> {
  %0 = "stablehlo.cbrt"(%operand) : (tensor<1xcomplex<f64>>) -> tensor<1xcomplex<f64>>
  func.return %0 : tensor<1xcomplex<f64>>
}
