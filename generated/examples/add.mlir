// %lhs = [1.5, -2.0, 0.25]
// %rhs = [2.0, 2.0, 4.0]
// result = [3.5, 0.0, 4.25]
func.func @main(%lhs: tensor<3xf32>, %rhs: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.add"(%lhs, %rhs) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
