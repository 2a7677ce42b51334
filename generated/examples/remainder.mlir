// %lhs = [7, -7, 7, -7]
// %rhs = [4, 4, -4, -4]
// result = [3, -3, 3, -3]
func.func @main(%lhs: tensor<4xi32>, %rhs: tensor<4xi32>) -> tensor<4xi32> {
  %0 = "stablehlo.remainder"(%lhs, %rhs) : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  func.return %0 : tensor<4xi32>
}
