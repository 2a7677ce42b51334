// %lhs = [12, 5, -1]
// %rhs = [10, 5, 77]
// result = [6, 0, -78]
func.func @main(%lhs: tensor<3xi32>, %rhs: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.xor"(%lhs, %rhs) : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
