// %operand = [7, 3, 11]
// result = [2.0, 0.0, 4.0]
func.func @main(%operand: tensor<3xi8>) -> tensor<3xf32> {
  %0 = "stablehlo.bitcast_convert"(%operand) : (tensor<3xi8>) -> tensor<3x!quant.uniform<i8:f32, 0.5:3>>
  %1 = "stablehlo.uniform_dequantize"(%0) : (tensor<3x!quant.uniform<i8:f32, 0.5:3>>) -> tensor<3xf32>
  func.return %1 : tensor<3xf32>
}
