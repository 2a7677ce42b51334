// %operand = [0, 11, -1]
// result = [0, 3, 32]
func.func @main(%operand: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.popcnt"(%operand) : (tensor<3xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
