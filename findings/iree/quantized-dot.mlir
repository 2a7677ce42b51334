// Upstream's legalization lets a quantized dot wrap around, and mishandles a per-axis result.
// Rule: A quantized op is its float computation within one step, by convention.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<2x3x3x3xui8> = [116, 120, 84, 88, 136, 84, 108, 156, 128, 84, 104, 116, 100, 124, 108, 140, 144, 88, 148, 128, 132, 152, 152, 112, 108, 88, 148, 120, 88, 124, 128, 88, 88, 152, 152, 108, 84, 120, 108, 120, 144, 112, 152, 108, 156, 96, 120, 104, ... 6 more]
// input 1: tensor<4x3x3xui8> = [[[0, 12, 16], [12, 0, 28], [0, 0, 0]], [[0, 0, 12], [0, 0, 4], [20, 28, 24]], [[20, 0, 0], [0, 4, 0], [0, 24, 16]], [[0, 0, 36], [12, 4, 0], [0, 36, 36]]]
// expected 0: tensor<3x3x2x3x4xui8> = [120, 120, 110, 120, 120, 120, 30, 120, 120, 120, 190, 120, 120, 120, 120, 120, 120, 120, 30, 120, 120, 120, 60, 120, 72, 120, 120, 120, 90, 120, 120, 120, 168, 120, 120, 120, 132, 120, 120, 120, 120, 120, 120, 120, 114, 120, 120, 120, ... 168 more]
// legal: [119 .. 121, 119 .. 121, 109 .. 111, 119 .. 121, 119 .. 121, 119 .. 121, 29 .. 31, 119 .. 121, 119 .. 121, 119 .. 121, 189 .. 191, 119 .. 121, 119 .. 121, 119 .. 121, 119 .. 121, 119 .. 121, 119 .. 121, 119 .. 121, 29 .. 31, 119 .. 121, 119 .. 121, 119 .. 121, 59 .. 61, 119 .. 121, 71 .. 73, 119 .. 121, 119 .. 121, 119 .. 121, 89 .. 91, 119 .. 121, 119 .. 121, 119 .. 121, 167 .. 169, 119 .. 121, 119 .. 121, 119 .. 121, 131 .. 133, 119 .. 121, 119 .. 121, 119 .. 121, 119 .. 121, 119 .. 121, 119 .. 121, 119 .. 121, 113 .. 115, 119 .. 121, 119 .. 121, 119 .. 121, ... 168 more]
// wrong: [120, 120, 110, 120, 120, 120, 30, 120, 120, 120, 190, 120, 120, 120, 120, 120, 120, 120, 30, 120, 120, 120, 60, 120, 72, 120, 120, 120, 90, 120, 120, 120, 168, 120, 120, 120, 132, 120, 120, 120, 120, 120, 120, 120, 114, 120, 120, 120, ... 168 more] : tensor<3x3x2x3x4xui8>
func.func @main(%lhs: tensor<2x3x3x3xui8>, %rhs: tensor<4x3x3xui8>) -> tensor<3x3x2x3x4xui8> {
  %0 = "stablehlo.bitcast_convert"(%lhs) : (tensor<2x3x3x3xui8>) -> tensor<2x3x3x3x!quant.uniform<ui8:f32, 0.5:120>>
  %1 = "stablehlo.bitcast_convert"(%rhs) : (tensor<4x3x3xui8>) -> tensor<4x3x3x!quant.uniform<ui8:f32, 0.5:0>>
  %2 = "stablehlo.dot_general"(%0, %1) {
    dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [3, 2], rhs_batching_dimensions = [1, 2], lhs_contracting_dimensions = [], rhs_contracting_dimensions = []>
  } : (tensor<2x3x3x3x!quant.uniform<ui8:f32, 0.5:120>>, tensor<4x3x3x!quant.uniform<ui8:f32, 0.5:0>>) -> tensor<3x3x2x3x4x!quant.uniform<ui8:f32, 2.0:120>>
  %3 = "stablehlo.bitcast_convert"(%2) : (tensor<3x3x2x3x4x!quant.uniform<ui8:f32, 2.0:120>>) -> tensor<3x3x2x3x4xui8>
  func.return %3 : tensor<3x3x2x3x4xui8>
}
