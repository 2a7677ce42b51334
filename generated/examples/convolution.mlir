// %lhs = [[[1], [2], [3], [4]]]
// %rhs = [[[10]], [[1]]]
// result = [[[1], [23], [40]]]
func.func @main(%lhs: tensor<1x4x1xi32>, %rhs: tensor<2x1x1xi32>) -> tensor<1x3x1xi32> {
  %0 = "stablehlo.convolution"(%lhs, %rhs) {
    dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>,
    window_strides = array<i64: 2>,
    feature_group_count = 1 : i64,
    batch_group_count = 1 : i64,
    padding = dense<1> : tensor<1x2xi64>
  } : (tensor<1x4x1xi32>, tensor<2x1x1xi32>) -> tensor<1x3x1xi32>
  func.return %0 : tensor<1x3x1xi32>
}
