// Upstream's legalization refuses many quantized ops, and expressed types other than f32.
// Rule: These ops take quantized tensors.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1x1xi8> = [[0]]
// expected 0: tensor<1x1xi8> = [[0]]
// unsupported: error: failed to legalize operation 'stablehlo.reverse' that was explicitly marked illegal: %2 = "stablehlo.reverse"(%1) <{dimensions = array<i64: 0>}> : (tensor<1x1x!quant.uniform<i8:f32, 2.500000e-01:3>>) -> tensor<1x1x!quant.uniform<i8:f32, 2.500000e-01:3>>
func.func @main(%operand: tensor<1x1xi8>) -> tensor<1x1xi8> {
  %0 = "stablehlo.bitcast_convert"(%operand) : (tensor<1x1xi8>) -> tensor<1x1x!quant.uniform<i8:f32, 0.25:3>>
  %1 = "stablehlo.reverse"(%0) {dimensions = array<i64: 0>} : (tensor<1x1x!quant.uniform<i8:f32, 0.25:3>>) -> tensor<1x1x!quant.uniform<i8:f32, 0.25:3>>
  %2 = "stablehlo.bitcast_convert"(%1) : (tensor<1x1x!quant.uniform<i8:f32, 0.25:3>>) -> tensor<1x1xi8>
  func.return %2 : tensor<1x1xi8>
}
