// %operand = [[1, 2, 3], [4, 5, 6]]
// result = [[1, 4], [2, 5], [3, 6]]
func.func @main(%operand: tensor<2x3xi32>) -> tensor<3x2xi32> {
  %0 = "stablehlo.transpose"(%operand) {permutation = array<i64: 1, 0>} : (tensor<2x3xi32>) -> tensor<3x2xi32>
  func.return %0 : tensor<3x2xi32>
}
