// %operand = [1.0, -2.0]
// result = anything
func.func @main(%operand: tensor<2xf32>) -> tensor<2xui32> {
  %0 = "stablehlo.bitcast_convert"(%operand) : (tensor<2xf32>) -> tensor<2xui32>
  func.return %0 : tensor<2xui32>
}
