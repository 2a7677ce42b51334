// %operand = [[1, 2, 3], [4, 5, 6]]
// %start_indices0 = 1
// %start_indices1 = 7
// result = [[5, 6]]
func.func @main(%operand: tensor<2x3xi32>, %start_indices0: tensor<i32>, %start_indices1: tensor<i32>) -> tensor<1x2xi32> {
  %0 = "stablehlo.dynamic_slice"(%operand, %start_indices0, %start_indices1) {
    slice_sizes = array<i64: 1, 2>
  } : (tensor<2x3xi32>, tensor<i32>, tensor<i32>) -> tensor<1x2xi32>
  func.return %0 : tensor<1x2xi32>
}
