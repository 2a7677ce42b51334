// %operand = [10, 11, 12, 13, 14, 15]
// result = [11, 13, 15]
func.func @main(%operand: tensor<6xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.slice"(%operand) {
    start_indices = array<i64: 1>,
    limit_indices = array<i64: 6>,
    strides = array<i64: 2>
  } : (tensor<6xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
