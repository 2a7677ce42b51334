// A padded quantized convolution gives other values.
// Rule: A quantized op is its float computation within one step, by convention.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1x4x4x3xi8> = [[[[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]], [[0, 0, 0], [7, 15, 15], [0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]]]]
// input 1: tensor<1x1x3x1xi8> = [[[[0], [12], [0]]]]
// expected 0: tensor<1x3x3x1xi8> = [[[[3], [1], [1]], [[3], [12], [1]], [[3], [3], [3]]]]
// legal: [2 .. 4, 0 .. 2, 0 .. 2, 2 .. 4, 11 .. 13, 0 .. 2, 2 .. 4, 2 .. 4, 2 .. 4]
// wrong: [[[[3], [1], [1]], [[3], [-3], [1]], [[3], [3], [3]]]] : tensor<1x3x3x1xi8>
func.func @main(%lhs: tensor<1x4x4x3xi8>, %rhs: tensor<1x1x3x1xi8>) -> tensor<1x3x3x1xi8> {
  %0 = "stablehlo.bitcast_convert"(%lhs) : (tensor<1x4x4x3xi8>) -> tensor<1x4x4x3x!quant.uniform<i8:f32, 0.25:3>>
  %1 = "stablehlo.bitcast_convert"(%rhs) : (tensor<1x1x3x1xi8>) -> tensor<1x1x3x1x!quant.uniform<i8:f32, 0.5:0>>
  %2 = "stablehlo.convolution"(%0, %1) {
    dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 3, input_spatial_dimensions = [1, 2], kernel_input_feature_dimension = 2, kernel_output_feature_dimension = 3, kernel_spatial_dimensions = [0, 1], output_batch_dimension = 0, output_feature_dimension = 3, output_spatial_dimensions = [1, 2]>,
    window_strides = array<i64: 2, 2>,
    feature_group_count = 1 : i64,
    batch_group_count = 1 : i64,
    padding = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>
  } : (tensor<1x4x4x3x!quant.uniform<i8:f32, 0.25:3>>, tensor<1x1x3x1x!quant.uniform<i8:f32, 0.5:0>>) -> tensor<1x3x3x1x!quant.uniform<i8:f32, 2.0:3>>
  %3 = "stablehlo.bitcast_convert"(%2) : (tensor<1x3x3x1x!quant.uniform<i8:f32, 2.0:3>>) -> tensor<1x3x3x1xi8>
  func.return %3 : tensor<1x3x3x1xi8>
}
