// Some convolutions are lowered to loops of the wrong shape, and refused.
// Rule: The modules meet every constraint.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<4x6x6x6x3xf32> = [1.0, 4.0, 6.0, 5.0, -8.0, -5.0, 9.0, 8.0, -4.0, 0.0, -2.0, -9.0, 4.0, -5.0, -7.0, 3.0, -7.0, -1.0, 9.0, -6.0, 4.0, 7.0, 0.0, -7.0, 0.0, 4.0, 3.0, 5.0, -8.0, -3.0, 7.0, 4.0, 2.0, 9.0, 7.0, 9.0, 5.0, -6.0, 0.0, 7.0, 9.0, 1.0, -8.0, 1.0, 8.0, 6.0, 9.0, 7.0, ... 2544 more]
// input 1: tensor<3x2x3x3x2xf32> = [-8.0, 5.0, 0.0, 4.0, -7.0, 0.0, -6.0, -2.0, 5.0, -3.0, -3.0, -9.0, 3.0, 7.0, -8.0, 0.0, 9.0, -7.0, 5.0, -5.0, -1.0, 7.0, 1.0, -5.0, 6.0, 5.0, 2.0, -6.0, 6.0, 1.0, -1.0, -8.0, -1.0, 3.0, 2.0, 1.0, -4.0, 2.0, -4.0, 5.0, 0.0, -1.0, 2.0, 9.0, -5.0, -1.0, -1.0, 0.0, ... 60 more]
// expected 0: tensor<2x2x3x7x2xf32> = [-209.0, 142.0, 114.0, 212.0, 30.0, -49.0, -299.0, 111.0, 50.0, 134.0, 106.0, -105.0, 78.0, -84.0, -54.0, 109.0, -358.0, 31.0, -222.0, 86.0, -14.0, -127.0, 9.0, 125.0, -43.0, -142.0, 38.0, 74.0, -81.0, -56.0, -173.0, 88.0, 116.0, 37.0, 47.0, 75.0, -119.0, -29.0, 96.0, 44.0, 69.0, 54.0, 5.0, -104.0, -67.0, -229.0, -54.0, -105.0, ... 120 more]
// unsupported: module.mlir:3:8: error: 'linalg.generic' op inferred input/output operand #0 has shape's dimension #2 to be greater than or equal to 3, but found 1
func.func @main(%lhs: tensor<4x6x6x6x3xf32>, %rhs: tensor<3x2x3x3x2xf32>) -> tensor<2x2x3x7x2xf32> {
  %0 = "stablehlo.convolution"(%lhs, %rhs) {
    dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 4, input_spatial_dimensions = [1, 2, 3], kernel_input_feature_dimension = 3, kernel_output_feature_dimension = 4, kernel_spatial_dimensions = [0, 1, 2], output_batch_dimension = 0, output_feature_dimension = 4, output_spatial_dimensions = [1, 2, 3]>,
    window_strides = array<i64: 3, 2, 1>,
    lhs_dilation = array<i64: 1, 1, 1>,
    rhs_dilation = array<i64: 2, 2, 1>,
    window_reversal = array<i1: true, true, true>,
    feature_group_count = 1 : i64,
    batch_group_count = 2 : i64,
    padding = dense<[[1, 2], [0, 1], [1, 2]]> : tensor<3x2xi64>
  } : (tensor<4x6x6x6x3xf32>, tensor<3x2x3x3x2xf32>) -> tensor<2x2x3x7x2xf32>
  func.return %0 : tensor<2x2x3x7x2xf32>
}
