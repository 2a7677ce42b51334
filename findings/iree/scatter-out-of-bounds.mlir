// scatter writes out of bounds, which corrupts its result or the process.
// Rule: scatter drops an update that is out of bounds.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<4x3xi32> = [[-18, -95, 93], [44, -25, 33], [-37, -3, -16], [62, -75, -23]]
// input 1: tensor<11x2xi32> = [[5, 1], [4, 4], [2, 3], [5, 3], [4, 2], [3, 2], [0, 2], [4, 1], [4, 2], [3, 0], [1, 0]]
// input 2: tensor<11xi32> = [43, -21, -25, -4, 74, -80, 20, -71, -26, -80, -67]
// expected 0: tensor<4x3xi32> = [[-18, -95, 113], [-23, -25, 33], [-37, -3, -16], [-18, -75, -103]]
// wrong: [[-18, -95, 113], [-23, -25, 33], [-37, -3, -16], [-43, -75, -103]] : tensor<4x3xi32>
func.func @main(%inputs0: tensor<4x3xi32>, %scatter_indices: tensor<11x2xi32>, %updates0: tensor<11xi32>) -> tensor<4x3xi32> {
  %0 = "stablehlo.scatter"(%inputs0, %scatter_indices, %updates0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %1 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %1 : tensor<i32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>
  } : (tensor<4x3xi32>, tensor<11x2xi32>, tensor<11xi32>) -> tensor<4x3xi32>
  func.return %0 : tensor<4x3xi32>
}
