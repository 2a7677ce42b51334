// %operand = [-2.5, 0.75, 4.0]
// result = [-2 or -3, 0 or 1, 4]
func.func @main(%operand: tensor<3xf32>) -> tensor<3xi32> {
  %0 = "stablehlo.convert_fast"(%operand) : (tensor<3xf32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}

// In today's ops:
func.func private @convert_fast_lowering(%operand: tensor<3xf32>) -> tensor<3xi32> {
  %0 = "stablehlo.convert"(%operand) : (tensor<3xf32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
