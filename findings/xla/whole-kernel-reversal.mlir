// A convolution whose kernel covers its whole input ignores window_reversal.
// Rule: The window is reversed before the dot product.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x2x1xf32> = [[[0.0], [1.0]]]
// input 1: tensor<2x1x1xf32> = [[[0.0]], [[1.0]]]
// expected 0: tensor<1x1x1xf32> = [[[0.0]]]
// legal: -0.0 .. 0.0
// wrong: [[[1.0]]] : tensor<1x1x1xf32>
func.func @main(%lhs: tensor<1x2x1xf32>, %rhs: tensor<2x1x1xf32>) -> tensor<1x1x1xf32> {
  %0 = "stablehlo.convolution"(%lhs, %rhs) {
    dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>,
    window_reversal = array<i1: true>,
    feature_group_count = 1 : i64,
    batch_group_count = 1 : i64
  } : (tensor<1x2x1xf32>, tensor<2x1x1xf32>) -> tensor<1x1x1xf32>
  func.return %0 : tensor<1x1x1xf32>
}
