// %operand = [-4.5, 1.5, 4.5, 4.25]
// result = [-5.0, 2.0, 5.0, 4.0]
func.func @main(%operand: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "stablehlo.round_nearest_afz"(%operand) : (tensor<4xf32>) -> tensor<4xf32>
  func.return %0 : tensor<4xf32>
}
