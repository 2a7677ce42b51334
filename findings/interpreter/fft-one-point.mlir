// An inverse real transform of one point aborts.
// Rule: fft C5 allows it.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1xcomplex<f32>> = [(0.0, 0.0)]
// expected 0: tensor<1xf32> = [0.0]
// legal: any number
// accurate: -1e-45 .. 1e-45
// crash: killed by SIGABRT: LLVM ERROR: Could not infer SliceOp's return type
func.func @main(%operand: tensor<1xcomplex<f32>>) -> tensor<1xf32> {
  %0 = "stablehlo.fft"(%operand) {fft_type = #stablehlo<fft_type IRFFT>, fft_length = array<i64: 1>} : (tensor<1xcomplex<f32>>) -> tensor<1xf32>
  func.return %0 : tensor<1xf32>
}
