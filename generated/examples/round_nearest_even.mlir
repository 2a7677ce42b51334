// %operand = [-3.5, 1.5, 4.5, 4.75]
// result = [-4.0, 2.0, 4.0, 5.0]
func.func @main(%operand: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "stablehlo.round_nearest_even"(%operand) : (tensor<4xf32>) -> tensor<4xf32>
  func.return %0 : tensor<4xf32>
}
