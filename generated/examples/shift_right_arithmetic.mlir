// %lhs = [20, -17]
// %rhs = [2, 2]
// result = [5, -5]
func.func @main(%lhs: tensor<2xi32>, %rhs: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "stablehlo.shift_right_arithmetic"(%lhs, %rhs) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  func.return %0 : tensor<2xi32>
}
