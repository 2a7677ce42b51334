// %lhs = [[1, 2], [3, 4]]
// %rhs = [[5, 6, 7], [1, 0, -1]]
// result = [[7, 6, 5], [19, 18, 17]]
func.func @main(%lhs: tensor<2x2xi32>, %rhs: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "stablehlo.dot_general"(%lhs, %rhs) {
    dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>
  } : (tensor<2x2xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  func.return %0 : tensor<2x3xi32>
}
