// Most dimension numbers of scatter are refused.
// Rule: The modules meet every constraint.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1x2x1xf32> = [[[0.0], [0.0]]]
// input 1: tensor<1x2xi32> = [[0, 0]]
// input 2: tensor<2xf32> = [0.0, 0.0]
// expected 0: tensor<1x2x1xf32> = [[[0.0], [0.0]]]
// legal: [-0.0 .. 0.0, 0.0]
// unsupported: module.mlir:3:8: error: 'iree_linalg_ext.scatter' op shape of update value dim#1 must match original value at dim#1
func.func @main(%inputs0: tensor<1x2x1xf32>, %scatter_indices: tensor<1x2xi32>, %updates0: tensor<2xf32>) -> tensor<1x2x1xf32> {
  %0 = "stablehlo.scatter"(%inputs0, %scatter_indices, %updates0) ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
    %1 = "stablehlo.add"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [], inserted_window_dims = [0, 1, 2], scatter_dims_to_operand_dims = [0], index_vector_dim = 0>
  } : (tensor<1x2x1xf32>, tensor<1x2xi32>, tensor<2xf32>) -> tensor<1x2x1xf32>
  func.return %0 : tensor<1x2x1xf32>
}
