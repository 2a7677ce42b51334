// %operand = [2.0, -0.75, 100.0]
// result = [8, 2, 127]
func.func @main(%operand: tensor<3xf32>) -> tensor<3xi8> {
  %0 = "stablehlo.uniform_quantize"(%operand) : (tensor<3xf32>) -> tensor<3x!quant.uniform<i8:f32, 0.5:4>>
  %1 = "stablehlo.bitcast_convert"(%0) : (tensor<3x!quant.uniform<i8:f32, 0.5:4>>) -> tensor<3xi8>
  func.return %1 : tensor<3xi8>
}
