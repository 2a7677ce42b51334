// dynamic_conv is refused, and so are other dynamic ops when their sizes arrive at run time.
// Rule: They are ops of the spec.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x5x6x3xf32> = [8.0, -7.0, -1.0, -5.0, -8.0, 3.0, -5.0, 0.0, 3.0, -7.0, -9.0, 5.0, 7.0, 7.0, -3.0, 9.0, 7.0, -3.0, 2.0, 3.0, -2.0, -9.0, 5.0, -6.0, 5.0, 0.0, 9.0, 3.0, -9.0, 6.0, 3.0, -8.0, 9.0, -5.0, -6.0, 6.0, 1.0, -4.0, 8.0, -2.0, -3.0, 4.0, 4.0, -7.0, 2.0, 7.0, 8.0, 6.0, ... 42 more]
// input 1: tensor<3x1x3x2xf32> = [[[[-3.0, -1.0], [-5.0, -2.0], [-7.0, 2.0]]], [[[-2.0, -1.0], [9.0, 1.0], [0.0, -1.0]]], [[[1.0, 5.0], [9.0, -3.0], [1.0, 7.0]]]]
// expected 0: tensor<1x2x7x2xf32> = [[[[-52.0, -27.0], [-32.0, -108.0], [24.0, 90.0], [-139.0, 77.0], [-11.0, 105.0], [-8.0, 36.0], [0.0, 0.0]], [[-58.0, 66.0], [16.0, 9.0], [-99.0, 4.0], [114.0, -18.0], [-67.0, -3.0], [125.0, 109.0], [0.0, 0.0]]]]
// legal: [-52.0, -27.0, -32.0, -108.0, 24.0, 90.0, -139.0, 77.0, -11.0, 105.0, -8.0, 36.0, -0.0 .. 0.0, -0.0 .. 0.0, -58.0, 66.0, 16.0, 9.0, -99.0, 4.0, 114.0, -18.0, -67.0, -3.0, 125.0, 109.0, -0.0 .. 0.0, -0.0 .. 0.0]
// unsupported: UNKNOWN: -:4:8: error: 'stablehlo.dynamic_conv' op can't be translated to XLA HLO
func.func @main(%lhs: tensor<1x5x6x3xf32>, %rhs: tensor<3x1x3x2xf32>) -> tensor<1x2x7x2xf32> {
  %0 = stablehlo.constant dense<[[1, 0], [0, 1]]> : tensor<2x2xi32>
  %1 = "stablehlo.dynamic_conv"(%lhs, %rhs, %0) {
    dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 3, input_spatial_dimensions = [1, 2], kernel_input_feature_dimension = 2, kernel_output_feature_dimension = 3, kernel_spatial_dimensions = [0, 1], output_batch_dimension = 0, output_feature_dimension = 3, output_spatial_dimensions = [1, 2]>,
    window_strides = array<i64: 2, 1>,
    lhs_dilation = array<i64: 1, 1>,
    rhs_dilation = array<i64: 1, 1>,
    window_reversal = array<i1: false, false>,
    feature_group_count = 1 : i64,
    batch_group_count = 1 : i64
  } : (tensor<1x5x6x3xf32>, tensor<3x1x3x2xf32>, tensor<2x2xi32>) -> tensor<1x2x7x2xf32>
  func.return %1 : tensor<1x2x7x2xf32>
}
