// f32, f64 and bf16 subnormals are flushed to zero.
// Rule: Float ops are IEEE-754's, with gradual underflow.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xf32> = [0.0]
// input 1: tensor<1xf32> = [1e-45]
// expected 0: tensor<1xf32> = [1e-45]
// wrong: [0.0] : tensor<1xf32>
func.func @main(%lhs: tensor<1xf32>, %rhs: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "stablehlo.add"(%lhs, %rhs) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  func.return %0 : tensor<1xf32>
}
