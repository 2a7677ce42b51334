// %lhs = [-2.0, 9.0, 4.0]
// %rhs = [3.0, 0.5, -1.0]
// result = [-8.0, 3.0, 0.25] (approximately)
func.func @main(%lhs: tensor<3xf32>, %rhs: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.power"(%lhs, %rhs) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
