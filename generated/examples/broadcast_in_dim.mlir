// %operand = [[1], [2]]
// result = [[1, 2], [1, 2], [1, 2]]
func.func @main(%operand: tensor<2x1xi32>) -> tensor<3x2xi32> {
  %0 = "stablehlo.broadcast_in_dim"(%operand) {broadcast_dimensions = array<i64: 1, 0>} : (tensor<2x1xi32>) -> tensor<3x2xi32>
  func.return %0 : tensor<3x2xi32>
}
