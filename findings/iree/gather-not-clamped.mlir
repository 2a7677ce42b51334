// A gather of whole rows does not clamp its index, and reads out of bounds.
// Rule: gather clamps each start index.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<5x3xi32> = [[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12], [13, 14, 15]]
// input 1: tensor<3x1xi32> = [[6], [0], [6]]
// expected 0: tensor<3x3xi32> = [[13, 14, 15], [1, 2, 3], [13, 14, 15]]
// wrong: [[193, 0, 32], [1, 2, 3], [193, 0, 32]] : tensor<3x3xi32>
func.func @main(%operand: tensor<5x3xi32>, %start_indices: tensor<3x1xi32>) -> tensor<3x3xi32> {
  %0 = "stablehlo.gather"(%operand, %start_indices) {
    dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>,
    slice_sizes = array<i64: 1, 3>
  } : (tensor<5x3xi32>, tensor<3x1xi32>) -> tensor<3x3xi32>
  func.return %0 : tensor<3x3xi32>
}
