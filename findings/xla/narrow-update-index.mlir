// An update at an 8-bit index is misplaced or dropped when the type cannot count the dimension.
// Rule: An index is clamped, or dropped, only if it is out of bounds.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<260xi32> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ... 212 more]
// input 1: tensor<1x1xui8> = [[140]]
// input 2: tensor<1xi32> = [1]
// expected 0: tensor<260xi32> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ... 212 more]
// wrong: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ... 212 more] : tensor<260xi32>
func.func @main(%inputs0: tensor<260xi32>, %scatter_indices: tensor<1x1xui8>, %updates0: tensor<1xi32>) -> tensor<260xi32> {
  %0 = "stablehlo.scatter"(%inputs0, %scatter_indices, %updates0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %1 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %1 : tensor<i32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 0>
  } : (tensor<260xi32>, tensor<1x1xui8>, tensor<1xi32>) -> tensor<260xi32>
  func.return %0 : tensor<260xi32>
}
