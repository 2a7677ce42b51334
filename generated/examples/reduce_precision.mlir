// %operand = [1.125, 1.375, 70000.0, 1e-06]
// result = [1.0, 1.5, inf, 0.0]
func.func @main(%operand: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "stablehlo.reduce_precision"(%operand) {exponent_bits = 5 : i32, mantissa_bits = 2 : i32} : (tensor<4xf32>) -> tensor<4xf32>
  func.return %0 : tensor<4xf32>
}
