// %operand = [[1, 2, 3], [4, 5, 6]]
// %update = [[8, 9]]
// %start_indices0 = -1
// %start_indices1 = 2
// result = [[1, 8, 9], [4, 5, 6]]
func.func @main(%operand: tensor<2x3xi32>, %update: tensor<1x2xi32>, %start_indices0: tensor<i32>, %start_indices1: tensor<i32>) -> tensor<2x3xi32> {
  %0 = "stablehlo.dynamic_update_slice"(%operand, %update, %start_indices0, %start_indices1) : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i32>, tensor<i32>) -> tensor<2x3xi32>
  func.return %0 : tensor<2x3xi32>
}
