// An unsigned gather index, or a 64-bit one of a slice, is read as signed.
// Rule: A start index is clamped to the last window that fits.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<65xi32> = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, ... 17 more]
// input 1: tensor<1x1xui8> = [[225]]
// expected 0: tensor<1xi32> = [65]
// wrong: [0] : tensor<1xi32>
func.func @main(%operand: tensor<65xi32>, %start_indices: tensor<1x1xui8>) -> tensor<1xi32> {
  %0 = "stablehlo.gather"(%operand, %start_indices) {
    dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>,
    slice_sizes = array<i64: 1>
  } : (tensor<65xi32>, tensor<1x1xui8>) -> tensor<1xi32>
  func.return %0 : tensor<1xi32>
}
