// scatter changes its input in place, for the input's other users too.
// Rule: An op does not change its operands.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1x1xi32> = [[0]]
// input 1: tensor<1x1x1xi32> = [[[0]]]
// input 2: tensor<1x1xi32> = [[1]]
// expected 0: tensor<1x1xi32> = [[1]]
// expected 1: tensor<1x1xi32> = [[0]]
// wrong: [[1]] : tensor<1x1xi32>
func.func @main(%inputs: tensor<1x1xi32>, %scatter_indices: tensor<1x1x1xi32>, %updates0: tensor<1x1xi32>) -> (tensor<1x1xi32>, tensor<1x1xi32>) {
  %0 = "stablehlo.scatter"(%inputs, %scatter_indices, %updates0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %1 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %1 : tensor<i32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0], index_vector_dim = 0>
  } : (tensor<1x1xi32>, tensor<1x1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
  %2 = "stablehlo.reverse"(%inputs) {dimensions = array<i64: 0>} : (tensor<1x1xi32>) -> tensor<1x1xi32>
  func.return %0, %2 : tensor<1x1xi32>, tensor<1x1xi32>
}
