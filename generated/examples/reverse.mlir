// %operand = [[1, 2, 3], [4, 5, 6]]
// result = [[3, 2, 1], [6, 5, 4]]
func.func @main(%operand: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "stablehlo.reverse"(%operand) {dimensions = array<i64: 1>} : (tensor<2x3xi32>) -> tensor<2x3xi32>
  func.return %0 : tensor<2x3xi32>
}
