// %operand = [[1, 2], [3, 4], [5, 6]]
// result = 3
func.func @main(%operand: tensor<3x2xi32>) -> tensor<i32> {
  %0 = "stablehlo.get_dimension_size"(%operand) {dimension = 0 : i64} : (tensor<3x2xi32>) -> tensor<i32>
  func.return %0 : tensor<i32>
}
