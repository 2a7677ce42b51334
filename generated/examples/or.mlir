// %lhs = [12, 5, -1]
// %rhs = [10, 2, 77]
// result = [14, 7, -1]
func.func @main(%lhs: tensor<3xi32>, %rhs: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.or"(%lhs, %rhs) : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
