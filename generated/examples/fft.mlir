// %operand = [1.0, 2.0, 3.0, 4.0]
// result = [(10.0, 0.0), (-2.0, 2.0), (-2.0, 0.0)] (approximately)
func.func @main(%operand: tensor<4xf32>) -> tensor<3xcomplex<f32>> {
  %0 = "stablehlo.fft"(%operand) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4>} : (tensor<4xf32>) -> tensor<3xcomplex<f32>>
  func.return %0 : tensor<3xcomplex<f32>>
}
