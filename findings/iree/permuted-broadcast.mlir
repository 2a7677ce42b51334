// A broadcast that rotates three dimensions applies the inverse permutation.
// Rule: Operand dimension d becomes result dimension broadcast_dimensions[d].
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<2x2x2xf32> = [[[0.0, 0.0], [0.0, 0.0]], [[1.0, 1.0], [1.0, 1.0]]]
// expected 0: tensor<2x2x2xf32> = [[[0.0, 1.0], [0.0, 1.0]], [[0.0, 1.0], [0.0, 1.0]]]
// wrong: [[[0.0, 0.0], [1.0, 1.0]], [[0.0, 0.0], [1.0, 1.0]]] : tensor<2x2x2xf32>
func.func @main(%operand: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = "stablehlo.broadcast_in_dim"(%operand) {broadcast_dimensions = array<i64: 2, 0, 1>} : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  func.return %0 : tensor<2x2x2xf32>
}
