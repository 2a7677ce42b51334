// %lhs = [1.0, nan, -4.0]
// %rhs = [2.0, 5.0, -6.0]
// result = [1.0, nan, -6.0]
func.func @main(%lhs: tensor<3xf32>, %rhs: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.minimum"(%lhs, %rhs) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
