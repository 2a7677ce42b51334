// scatter drops a whole window when only part of it is out of bounds.
// Rule: scatter drops single elements.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x2xi32> = [[0, 0]]
// input 1: tensor<2x1xui64> = [[0], [1]]
// input 2: tensor<2x2xi32> = [[0, 1], [0, 0]]
// expected 0: tensor<1x2xi32> = [[0, 1]]
// wrong: [[0, 0]] : tensor<1x2xi32>
func.func @main(%inputs0: tensor<1x2xi32>, %scatter_indices: tensor<2x1xui64>, %updates0: tensor<2x2xi32>) -> tensor<1x2xi32> {
  %0 = "stablehlo.scatter"(%inputs0, %scatter_indices, %updates0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %1 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %1 : tensor<i32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>
  } : (tensor<1x2xi32>, tensor<2x1xui64>, tensor<2x2xi32>) -> tensor<1x2xi32>
  func.return %0 : tensor<1x2xi32>
}
