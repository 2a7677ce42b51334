// An ordering of complex numbers aborts.
// Rule: compare orders complex numbers lexicographically.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1xcomplex<f32>> = [(0.0, 0.0)]
// input 1: tensor<1xcomplex<f32>> = [(0.0, -0.0)]
// expected 0: tensor<1xi1> = [false]
// crash: killed by SIGABRT: LLVM ERROR: Unsupported element type: complex<f32>
func.func @main(%lhs: tensor<1xcomplex<f32>>, %rhs: tensor<1xcomplex<f32>>) -> tensor<1xi1> {
  %0 = "stablehlo.compare"(%lhs, %rhs) {
    comparison_direction = #stablehlo<comparison_direction LT>,
    compare_type = #stablehlo<comparison_type FLOAT>
  } : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<1xi1>
  func.return %0 : tensor<1xi1>
}
