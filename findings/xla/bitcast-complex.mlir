// A bitcast between complex widths aborts or is refused.
// Rule: bitcast_convert C1 and C2 allow it.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x1x2xcomplex<f32>> = [[[(-11.827938, 0.47891787), (-5.1872315, -0.29305178)]]]
// expected 0: tensor<1x1xcomplex<f64>> = [[(2.0223578828747926e-05, -3.2845918043058825e-07)]]
// crash: killed by SIGABRT: F0102 17:32:21.267131   26855 primitive_util.h:681] unhandled type 0
func.func @main(%operand: tensor<1x1x2xcomplex<f32>>) -> tensor<1x1xcomplex<f64>> {
  %0 = "stablehlo.bitcast_convert"(%operand) : (tensor<1x1x2xcomplex<f32>>) -> tensor<1x1xcomplex<f64>>
  func.return %0 : tensor<1x1xcomplex<f64>>
}
