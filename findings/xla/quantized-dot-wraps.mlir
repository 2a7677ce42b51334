// Upstream's legalization lets a quantized dot wrap around.
// Rule: quantize clamps to the storage range.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x1x1x1xui8> = [[[[0]]]]
// input 1: tensor<1x1x1xui8> = [[[24]]]
// expected 0: tensor<1x1x1x1x1xui8> = [[[[[0]]]]]
// legal: 0 .. 1
// wrong: [[[[[16]]]]] : tensor<1x1x1x1x1xui8>
func.func @main(%lhs: tensor<1x1x1x1xui8>, %rhs: tensor<1x1x1xui8>) -> tensor<1x1x1x1x1xui8> {
  %0 = "stablehlo.bitcast_convert"(%lhs) : (tensor<1x1x1x1xui8>) -> tensor<1x1x1x1x!quant.uniform<ui8:f32, 0.5:120>>
  %1 = "stablehlo.bitcast_convert"(%rhs) : (tensor<1x1x1xui8>) -> tensor<1x1x1x!quant.uniform<ui8:f32, 0.5:0>>
  %2 = "stablehlo.dot_general"(%0, %1) {
    dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 1], lhs_contracting_dimensions = [], rhs_contracting_dimensions = []>
  } : (tensor<1x1x1x1x!quant.uniform<ui8:f32, 0.5:120>>, tensor<1x1x1x!quant.uniform<ui8:f32, 0.5:0>>) -> tensor<1x1x1x1x1x!quant.uniform<ui8:f32, 2.0:120>>
  %3 = "stablehlo.bitcast_convert"(%2) : (tensor<1x1x1x1x1x!quant.uniform<ui8:f32, 2.0:120>>) -> tensor<1x1x1x1x1xui8>
  func.return %3 : tensor<1x1x1x1x1xui8>
}
