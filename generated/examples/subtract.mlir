// %lhs = [9, -2, 0]
// %rhs = [4, 3, -6]
// result = [5, -5, 6]
func.func @main(%lhs: tensor<3xi32>, %rhs: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.subtract"(%lhs, %rhs) : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
