// A complex<f64> constant kills the compiler with SIGFPE.
// Rule: The module is valid.
// Seen on IREE 3.14.0rc20261115.
//
// expected 0: tensor<2xcomplex<f64>> = [(0.0, 0.0), (0.0, -0.0)]
// crash: killed by SIGFPE
func.func @main() -> tensor<2xcomplex<f64>> {
  %0 = stablehlo.constant dense<[(0.0, 0.0), (0.0, -0.0)]> : tensor<2xcomplex<f64>>
  func.return %0 : tensor<2xcomplex<f64>>
}
