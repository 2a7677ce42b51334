// A negative i8 or i16 start of a dynamic slice or update is read as unsigned.
// Rule: A start index is clamped to the first window.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<3xi32> = [1, 2, 3]
// input 1: tensor<i8> = -2
// expected 0: tensor<2xi32> = [1, 2]
// wrong: [2, 3] : tensor<2xi32>
func.func @main(%operand: tensor<3xi32>, %start_indices0: tensor<i8>) -> tensor<2xi32> {
  %0 = "stablehlo.dynamic_slice"(%operand, %start_indices0) {slice_sizes = array<i64: 2>} : (tensor<3xi32>, tensor<i8>) -> tensor<2xi32>
  func.return %0 : tensor<2xi32>
}
