// %operand = [[1], [2]]
// result = [[1, 2], [1, 2], [1, 2]]
func.func @main(%operand: tensor<2x1xi32>) -> tensor<3x2xi32> {
  %0 = stablehlo.constant dense<[3, 2]> : tensor<2xi64>
  %1 = "stablehlo.dynamic_broadcast_in_dim"(%operand, %0) {broadcast_dimensions = array<i64: 1, 0>} : (tensor<2x1xi32>, tensor<2xi64>) -> tensor<3x2xi32>
  func.return %1 : tensor<3x2xi32>
}
