// Reductions across processes, dots, convolutions and sorts of 2-bit integers are refused.
// Rule: i2 and ui2 are element types.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<2x2x1x2x2xui2> = [[[[[0, 1], [1, 1]]], [[[1, 1], [0, 0]]]], [[[[0, 0], [0, 0]]], [[[0, 0], [1, 0]]]]]
// input 1: tensor<2x2x1x2xui2> = [[[[1, 1]], [[1, 0]]], [[[0, 0]], [[0, 0]]]]
// expected 0: tensor<1x2x2x2xui2> = [[[[1, 0], [1, 1]], [[0, 0], [1, 0]]]]
// unsupported: UNIMPLEMENTED: unsupported operand type U2 in op dot
func.func @main(%lhs: tensor<2x2x1x2x2xui2>, %rhs: tensor<2x2x1x2xui2>) -> tensor<1x2x2x2xui2> {
  %0 = "stablehlo.dot_general"(%lhs, %rhs) {
    dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [2], rhs_batching_dimensions = [2], lhs_contracting_dimensions = [4, 3], rhs_contracting_dimensions = [0, 1]>
  } : (tensor<2x2x1x2x2xui2>, tensor<2x2x1x2xui2>) -> tensor<1x2x2x2xui2>
  func.return %0 : tensor<1x2x2x2xui2>
}
