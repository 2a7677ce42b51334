// A strided slice or window reads the wrong 4-bit integers.
// Rule: i4 and ui4 are element types.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<2x2x3xui4> = [[[13, 14, 15], [1, 2, 3]], [[10, 11, 12], [13, 14, 15]]]
// expected 0: tensor<1x1x2xui4> = [[[1, 2]]]
// wrong: [[[15, 1]]] : tensor<1x1x2xui4>
func.func @main(%operand: tensor<2x2x3xui4>) -> tensor<1x1x2xui4> {
  %0 = "stablehlo.slice"(%operand) {
    start_indices = array<i64: 0, 1, 0>,
    limit_indices = array<i64: 2, 2, 2>,
    strides = array<i64: 3, 3, 1>
  } : (tensor<2x2x3xui4>) -> tensor<1x1x2xui4>
  func.return %0 : tensor<1x1x2xui4>
}
