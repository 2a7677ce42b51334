// %operand = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
// %start_indices = [[2, 0], [0, 1]]
// result = [[7, 8], [2, 3]]
func.func @main(%operand: tensor<3x3xi32>, %start_indices: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = "stablehlo.gather"(%operand, %start_indices) {
    dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0, 1], index_vector_dim = 1>,
    slice_sizes = array<i64: 1, 2>
  } : (tensor<3x3xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
  func.return %0 : tensor<2x2xi32>
}
