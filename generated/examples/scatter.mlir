// %inputs0 = [10, 20, 30, 40]
// %scatter_indices = [[2], [0], [2]]
// %updates0 = [1, 2, 4]
// result = [12, 20, 35, 40]
func.func @main(%inputs0: tensor<4xi32>, %scatter_indices: tensor<3x1xi32>, %updates0: tensor<3xi32>) -> tensor<4xi32> {
  %0 = "stablehlo.scatter"(%inputs0, %scatter_indices, %updates0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %1 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %1 : tensor<i32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>
  } : (tensor<4xi32>, tensor<3x1xi32>, tensor<3xi32>) -> tensor<4xi32>
  func.return %0 : tensor<4xi32>
}
