// A complex remainder is a segmentation fault.
// Rule: remainder takes complex operands.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xcomplex<f32>> = [(0.0, 0.0)]
// input 1: tensor<1xcomplex<f32>> = [(0.0, 0.0)]
// expected 0: tensor<1xcomplex<f32>> = [(nan, 0.0)]
// legal: (anything, anything)
// crash: killed by SIGSEGV
func.func @main(%lhs: tensor<1xcomplex<f32>>, %rhs: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
  %0 = "stablehlo.remainder"(%lhs, %rhs) : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
  func.return %0 : tensor<1xcomplex<f32>>
}
