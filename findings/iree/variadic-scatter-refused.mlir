// A scatter of several inputs is not implemented.
// Rule: scatter is variadic.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1x1xf32> = [[0.0]]
// input 1: tensor<1x1xi64> = [[0]]
// input 2: tensor<1x1xi32> = [[0]]
// input 3: tensor<1x1xf32> = [[0.0]]
// input 4: tensor<1x1xi64> = [[0]]
// expected 0: tensor<1x1xf32> = [[0.0]]
// legal: -0.0 .. 0.0
// expected 1: tensor<1x1xi64> = [[0]]
// unsupported: module.mlir:3:12: error: NYI variadic operands scatter
func.func @main(%inputs0: tensor<1x1xf32>, %inputs1: tensor<1x1xi64>, %scatter_indices: tensor<1x1xi32>, %updates0: tensor<1x1xf32>, %updates1: tensor<1x1xi64>) -> (tensor<1x1xf32>, tensor<1x1xi64>) {
  %0, %1 = "stablehlo.scatter"(%inputs0, %inputs1, %scatter_indices, %updates0, %updates1) ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<i64>, %arg2: tensor<f32>, %arg3: tensor<i64>):
    %2 = "stablehlo.add"(%arg0, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %3 = "stablehlo.add"(%arg1, %arg3) : (tensor<i64>, tensor<i64>) -> tensor<i64>
    stablehlo.return %2, %3 : tensor<f32>, tensor<i64>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 0>
  } : (tensor<1x1xf32>, tensor<1x1xi64>, tensor<1x1xi32>, tensor<1x1xf32>, tensor<1x1xi64>) -> (tensor<1x1xf32>, tensor<1x1xi64>)
  func.return %0, %1 : tensor<1x1xf32>, tensor<1x1xi64>
}
