// A dynamic_slice of a scalar is a segmentation fault in the compiler.
// Rule: Tensors may have rank 0.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<f32> = 0.0
// expected 0: tensor<f32> = 0.0
// crash: killed by SIGSEGV
func.func @main(%operand: tensor<f32>) -> tensor<f32> {
  %0 = "stablehlo.dynamic_slice"(%operand) {slice_sizes = array<i64>} : (tensor<f32>) -> tensor<f32>
  func.return %0 : tensor<f32>
}
