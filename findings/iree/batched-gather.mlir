// A gather with batching dimensions is a segmentation fault in the compiler.
// Rule: gather takes operand_batching_dims.
// Seen on IREE 3.14.0rc20261115.
//
// constant 0: tensor<1x1x1xi32> = [[[0]]]
// constant 1: tensor<1x1x1x1xi32> = [[[[0]]]]
// expected 0: tensor<1x1x1xi32> = [[[0]]]
// crash: killed by SIGSEGV
func.func @main() -> tensor<1x1x1xi32> {
  %operand = stablehlo.constant dense<0> : tensor<1x1x1xi32>
  %start_indices = stablehlo.constant dense<0> : tensor<1x1x1x1xi32>
  %0 = "stablehlo.gather"(%operand, %start_indices) {
    dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [1], operand_batching_dims = [0, 2], start_indices_batching_dims = [3, 0], start_index_map = [1], index_vector_dim = 1>,
    slice_sizes = array<i64: 1, 1, 1>
  } : (tensor<1x1x1xi32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1xi32>
  func.return %0 : tensor<1x1x1xi32>
}
