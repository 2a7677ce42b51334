// %operand = [-7, 0, 5]
// result = [7, 0, 5]
func.func @main(%operand: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.abs"(%operand) : (tensor<3xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
