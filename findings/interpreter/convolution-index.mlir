// Some convolutions and empty dots abort on an index that is out of bounds.
// Rule: The modules are valid.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<5x3x4x5x5xf32> = [-1.0, -1.0, 5.0, -5.0, 0.0, 1.0, 1.0, 6.0, -8.0, -4.0, 5.0, 6.0, 5.0, -9.0, 1.0, 8.0, 3.0, 7.0, 5.0, 0.0, -1.0, 3.0, 1.0, 5.0, 1.0, -9.0, 9.0, -4.0, 2.0, 4.0, -1.0, 5.0, -6.0, -3.0, -2.0, -5.0, -9.0, -8.0, -5.0, -4.0, -3.0, 3.0, 1.0, -8.0, -7.0, -8.0, 3.0, 9.0, ... 1452 more]
// input 1: tensor<3x2x3x1x3xf32> = [2.0, -2.0, -1.0, 8.0, -7.0, -8.0, 8.0, -5.0, -2.0, 1.0, -4.0, 6.0, 9.0, -1.0, 1.0, -3.0, -9.0, -8.0, -8.0, 3.0, -9.0, -4.0, 1.0, -5.0, 1.0, -5.0, -4.0, 1.0, 8.0, -4.0, -3.0, -9.0, -9.0, -7.0, 1.0, 3.0, 7.0, 9.0, 3.0, 7.0, 4.0, 6.0, -4.0, 2.0, -7.0, 2.0, -6.0, 4.0, ... 6 more]
// expected 0: tensor<7x2x2x6x7xf32> = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 3.0, -140.0, -74.0, -161.0, -78.0, -29.0, -26.0, -35.0, -26.0, 13.0, 27.0, -3.0, -67.0, -11.0, 23.0, 39.0, -14.0, -128.0, -30.0, -30.0, 7.0, -19.0, -130.0, -52.0, 22.0, 9.0, 75.0, 52.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, ... 1128 more]
// legal: [-0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, 3.0, -140.0, -74.0, -161.0, -78.0, -29.0, -26.0, -35.0, -26.0, 13.0, 27.0, -3.0, -67.0, -11.0, 23.0, 39.0, -14.0, -128.0, -30.0, -30.0, 7.0, -19.0, -130.0, -52.0, 22.0, 9.0, 75.0, 52.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, ... 1128 more]
// crash: killed by SIGABRT: LLVM ERROR: Incompatible index and shape found while flattening index
func.func @main(%lhs: tensor<5x3x4x5x5xf32>, %rhs: tensor<3x2x3x1x3xf32>) -> tensor<7x2x2x6x7xf32> {
  %0 = "stablehlo.convolution"(%lhs, %rhs) {
    dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 2, input_feature_dimension = 1, input_spatial_dimensions = [0, 4, 3], kernel_input_feature_dimension = 4, kernel_output_feature_dimension = 1, kernel_spatial_dimensions = [2, 0, 3], output_batch_dimension = 2, output_feature_dimension = 1, output_spatial_dimensions = [4, 0, 3]>,
    window_strides = array<i64: 1, 1, 1>,
    lhs_dilation = array<i64: 2, 2, 1>,
    rhs_dilation = array<i64: 1, 1, 1>,
    window_reversal = array<i1: true, true, false>,
    feature_group_count = 1 : i64,
    batch_group_count = 2 : i64,
    padding = dense<[[1, -1], [1, -1], [2, -1]]> : tensor<3x2xi64>
  } : (tensor<5x3x4x5x5xf32>, tensor<3x2x3x1x3xf32>) -> tensor<7x2x2x6x7xf32>
  func.return %0 : tensor<7x2x2x6x7xf32>
}
