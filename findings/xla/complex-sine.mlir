// The complex sine cancels when the imaginary half is small.
// Rule: The default profile allows 16 steps of the magnitude.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x1x1xcomplex<f32>> = [[[(-0.0053105587, -0.0043918244)]]]
// expected 0: tensor<1x1x1xcomplex<f32>> = [[[(-0.005310585, -0.0043917764)]]]
// legal: (any number, any number)
// accurate: (-0.0053105983 .. -0.0053105713, -0.00439179 .. -0.004391763)
// inaccurate: [[[(-0.005310585, -0.0043917573)]]] : tensor<1x1x1xcomplex<f32>>
func.func @main(%operand: tensor<1x1x1xcomplex<f32>>) -> tensor<1x1x1xcomplex<f32>> {
  %0 = "stablehlo.sine"(%operand) : (tensor<1x1x1xcomplex<f32>>) -> tensor<1x1x1xcomplex<f32>>
  func.return %0 : tensor<1x1x1xcomplex<f32>>
}
