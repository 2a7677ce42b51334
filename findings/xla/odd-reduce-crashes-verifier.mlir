// A reduce with one operand crashes the verifier.
// Rule: reduce C3 demands as many init values as inputs, and at least one.
// Seen on jaxlib 0.10.2.
//
// crash: killed by SIGSEGV
func.func @main(%init_values0: tensor<f32>) -> tensor<2xf32> {
  %0 = "stablehlo.reduce"(%init_values0) ({
  ^bb0(%arg0: tensor<f32>):
    stablehlo.return %arg0 : tensor<f32>
  }) {dimensions = array<i64: 1, 2>} : (tensor<f32>) -> tensor<2xf32>
  func.return %0 : tensor<2xf32>
}
