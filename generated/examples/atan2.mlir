// %lhs = [1.0, 0.0, -3.0]
// %rhs = [1.0, -2.0, 0.0]
// result = [0.7853982, 3.1415927, -1.5707964] (approximately)
func.func @main(%lhs: tensor<3xf32>, %rhs: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.atan2"(%lhs, %rhs) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  func.return %0 : tensor<3xf32>
}
