// fft is refused unless it has one dimension whose length is a power of two above 1.
// Rule: fft takes any lengths in up to three dimensions.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1x1xcomplex<f32>> = [[(0.0, 0.0)]]
// expected 0: tensor<1x1xcomplex<f32>> = [[(0.0, 0.0)]]
// legal: (any number, any number)
// accurate: (-1e-45 .. 1e-45, -1e-45 .. 1e-45)
// unsupported: module.mlir:4:8: error: failed to legalize operation 'stablehlo.fft' that was explicitly marked illegal: %0 = "stablehlo.fft"(%arg0) <{fft_length = array<i64: 0>, fft_type = #stablehlo<fft_type FFT>}> : (tensor<1x1xcomplex<f32>>) -> tensor<1x1xcomplex<f32>>
func.func @main(%operand: tensor<1x1xcomplex<f32>>) -> tensor<1x1xcomplex<f32>> {
  %0 = "stablehlo.fft"(%operand) {fft_type = #stablehlo<fft_type FFT>, fft_length = array<i64: 0>} : (tensor<1x1xcomplex<f32>>) -> tensor<1x1xcomplex<f32>>
  func.return %0 : tensor<1x1xcomplex<f32>>
}
