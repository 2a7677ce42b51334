// A scatter with no indices kills the compiler with SIGFPE.
// Rule: Tensors may be empty.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1xf32> = [0.0]
// input 1: tensor<0x1xi32> = []
// input 2: tensor<0xf32> = []
// expected 0: tensor<1xf32> = [0.0]
// crash: killed by SIGFPE
func.func @main(%inputs0: tensor<1xf32>, %scatter_indices: tensor<0x1xi32>, %updates0: tensor<0xf32>) -> tensor<1xf32> {
  %0 = "stablehlo.scatter"(%inputs0, %scatter_indices, %updates0) ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
    %1 = "stablehlo.add"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %1 : tensor<f32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>
  } : (tensor<1xf32>, tensor<0x1xi32>, tensor<0xf32>) -> tensor<1xf32>
  func.return %0 : tensor<1xf32>
}
