// %lhs = [3, -1, 1]
// %rhs = [2, 4, 31]
// result = [12, -16, -2147483648]
func.func @main(%lhs: tensor<3xi32>, %rhs: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.shift_left"(%lhs, %rhs) : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
