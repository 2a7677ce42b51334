// A complex remainder aborts.
// Rule: remainder takes complex operands.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1xcomplex<f32>> = [(0.0, 0.0)]
// input 1: tensor<1xcomplex<f32>> = [(-0.0, -1.0)]
// expected 0: tensor<1xcomplex<f32>> = [(nan, 0.0)]
// legal: (anything, anything)
// crash: killed by SIGABRT: LLVM ERROR: rem(complex, complex) is not implemented
func.func @main(%lhs: tensor<1xcomplex<f32>>, %rhs: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
  %0 = "stablehlo.remainder"(%lhs, %rhs) : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
  func.return %0 : tensor<1xcomplex<f32>>
}
