// %lhs = [3, -4, 0]
// %rhs = [5, 2, 9]
// result = [15, -8, 0]
func.func @main(%lhs: tensor<3xi32>, %rhs: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.multiply"(%lhs, %rhs) : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
