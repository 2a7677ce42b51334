// %operand = [1, 2, 3]
// %padding_value = 9
// result = [9, 2, 9, 3, 9, 9]
func.func @main(%operand: tensor<3xi32>, %padding_value: tensor<i32>) -> tensor<6xi32> {
  %0 = "stablehlo.pad"(%operand, %padding_value) {
    edge_padding_low = array<i64: -1>,
    edge_padding_high = array<i64: 2>,
    interior_padding = array<i64: 1>
  } : (tensor<3xi32>, tensor<i32>) -> tensor<6xi32>
  func.return %0 : tensor<6xi32>
}
