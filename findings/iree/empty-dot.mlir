// A dot with an empty dimension kills the compiler with SIGFPE.
// Rule: Tensors may be empty.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1x0xf32> = [[]]
// input 1: tensor<0x1xf32> = []
// expected 0: tensor<1x1xf32> = [[0.0]]
// legal: -0.0 .. 0.0
// crash: killed by SIGFPE: module.mlir:3:8: warning: reads uninitialized values from an operand produced by a tensor.empty op. To disable this warning, pass --iree-global-opt-enable-warn-on-uninitialized-values=false .
func.func @main(%lhs: tensor<1x0xf32>, %rhs: tensor<0x1xf32>) -> tensor<1x1xf32> {
  %0 = "stablehlo.dot_general"(%lhs, %rhs) {
    dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [], rhs_batching_dimensions = [], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>
  } : (tensor<1x0xf32>, tensor<0x1xf32>) -> tensor<1x1xf32>
  func.return %0 : tensor<1x1xf32>
}
