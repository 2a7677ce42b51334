// %operand = [0, 1, 300, -5]
// result = [32, 31, 23, 0]
func.func @main(%operand: tensor<4xi32>) -> tensor<4xi32> {
  %0 = "stablehlo.count_leading_zeros"(%operand) : (tensor<4xi32>) -> tensor<4xi32>
  func.return %0 : tensor<4xi32>
}
