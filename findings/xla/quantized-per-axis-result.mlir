// Upstream's legalization gives a dot with a per-axis result other values.
// Rule: A quantized op is its float computation within one step, by convention.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x1xi8> = [[0]]
// input 1: tensor<3x1xi8> = [[0], [0], [0]]
// expected 0: tensor<1x3xi8> = [[3, 4, 5]]
// legal: [2 .. 4, 3 .. 5, 4 .. 6]
// wrong: [[0, 0, 0]] : tensor<1x3xi8>
func.func @main(%lhs: tensor<1x1xi8>, %rhs: tensor<3x1xi8>) -> tensor<1x3xi8> {
  %0 = "stablehlo.bitcast_convert"(%lhs) : (tensor<1x1xi8>) -> tensor<1x1x!quant.uniform<i8:f32, 0.25:3>>
  %1 = "stablehlo.bitcast_convert"(%rhs) : (tensor<3x1xi8>) -> tensor<3x1x!quant.uniform<i8:f32:0, {0.25:0, 0.5:0, 1.0:0}>>
  %2 = "stablehlo.dot_general"(%0, %1) {
    dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [], rhs_batching_dimensions = [], lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [1]>
  } : (tensor<1x1x!quant.uniform<i8:f32, 0.25:3>>, tensor<3x1x!quant.uniform<i8:f32:0, {0.25:0, 0.5:0, 1.0:0}>>) -> tensor<1x3x!quant.uniform<i8:f32:1, {0.25:3, 0.5:4, 1.0:5}>>
  %3 = "stablehlo.bitcast_convert"(%2) : (tensor<1x3x!quant.uniform<i8:f32:1, {0.25:3, 0.5:4, 1.0:5}>>) -> tensor<1x3xi8>
  func.return %3 : tensor<1x3xi8>
}
