// A convolution with one input feature for each group ignores window_reversal.
// Rule: The window is reversed before the dot product.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<2x3x3xi32> = [[[-4, 4, 1], [-4, -3, -1], [0, -4, 3]], [[6, -1, 3], [-5, -9, -8], [-7, -5, -9]]]
// input 1: tensor<3x1x2xi32> = [[[-9, 8]], [[3, -8]], [[1, 4]]]
// expected 0: tensor<2x3x1xi32> = [[[-68], [23], [-4]], [[57], [13], [-33]]]
// wrong: [[[68], [12], [-16]], [[-62], [57], [-27]]] : tensor<2x3x1xi32>
func.func @main(%lhs: tensor<2x3x3xi32>, %rhs: tensor<3x1x2xi32>) -> tensor<2x3x1xi32> {
  %0 = "stablehlo.convolution"(%lhs, %rhs) {
    dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2]>,
    window_strides = array<i64: 3>,
    lhs_dilation = array<i64: 2>,
    rhs_dilation = array<i64: 2>,
    window_reversal = array<i1: true>,
    feature_group_count = 3 : i64,
    batch_group_count = 1 : i64,
    padding = dense<0> : tensor<1x2xi64>
  } : (tensor<2x3x3xi32>, tensor<3x1x2xi32>) -> tensor<2x3x1xi32>
  func.return %0 : tensor<2x3x1xi32>
}
