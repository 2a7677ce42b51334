// Several ops are refused when their sizes arrive at run time, and so is a dynamic_pad of a scalar.
// Rule: Sizes may be dynamic.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1x1xf32> = [[0.0]]
// input 1: tensor<1x2xi32> = [[0, 0]]
// input 2: tensor<2xi64> = [1, 1]
// expected 0: tensor<1xf32> = [0.0]
// unsupported: module.mlir:4:8: error: failed to legalize operation 'stablehlo.dynamic_gather' that was explicitly marked illegal: %0 = "stablehlo.dynamic_gather"(%arg0, %arg1, %arg2) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [1, 0], index_vector_dim = 1>}> : (tensor<1x1xf32>, tensor<1x2xi32>, tensor<2xi64>) -> tensor<1xf32>
func.func @main(%operand: tensor<1x1xf32>, %start_indices: tensor<1x2xi32>, %slice_sizes: tensor<2xi64>) -> tensor<1xf32> {
  %0 = "stablehlo.dynamic_gather"(%operand, %start_indices, %slice_sizes) {
    dimension_numbers = #stablehlo.gather<offset_dims = [], collapsed_slice_dims = [0, 1], start_index_map = [1, 0], index_vector_dim = 1>
  } : (tensor<1x1xf32>, tensor<1x2xi32>, tensor<2xi64>) -> tensor<1xf32>
  func.return %0 : tensor<1xf32>
}
