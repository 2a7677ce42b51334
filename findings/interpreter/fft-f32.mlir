// A Fourier transform in single precision aborts.
// Rule: fft takes f32 and complex<f32>.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1xf32> = [0.0]
// expected 0: tensor<1xcomplex<f32>> = [(0.0, 0.0)]
// legal: (any number, any number)
// accurate: (-1e-45 .. 1e-45, -1e-45 .. 1e-45)
// crash: killed by SIGABRT: LLVM ERROR: Semantics mismatch between provided type and complex value
func.func @main(%operand: tensor<1xf32>) -> tensor<1xcomplex<f32>> {
  %0 = "stablehlo.fft"(%operand) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 1>} : (tensor<1xf32>) -> tensor<1xcomplex<f32>>
  func.return %0 : tensor<1xcomplex<f32>>
}
