// A bitcast between complex types is a segmentation fault in the compiler.
// Rule: bitcast_convert C1 and C2 allow it.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1x1xcomplex<f64>> = [[(0.0, 0.0)]]
// expected 0: tensor<1x1xcomplex<f64>> = [[(0.0, 0.0)]]
// crash: killed by SIGSEGV
func.func @main(%operand: tensor<1x1xcomplex<f64>>) -> tensor<1x1xcomplex<f64>> {
  %0 = "stablehlo.bitcast_convert"(%operand) : (tensor<1x1xcomplex<f64>>) -> tensor<1x1xcomplex<f64>>
  func.return %0 : tensor<1x1xcomplex<f64>>
}
