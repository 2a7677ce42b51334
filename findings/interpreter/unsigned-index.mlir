// An unsigned start index is read as signed.
// Rule: An index is clamped, or dropped, only if it is out of bounds.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<4xi32> = [1501, 1502, 1503, 1504]
// input 1: tensor<ui8> = 255
// expected 0: tensor<3xi32> = [1502, 1503, 1504]
// wrong: [1501, 1502, 1503] : tensor<3xi32>
func.func @main(%operand: tensor<4xi32>, %start_indices0: tensor<ui8>) -> tensor<3xi32> {
  %0 = "stablehlo.dynamic_slice"(%operand, %start_indices0) {slice_sizes = array<i64: 3>} : (tensor<4xi32>, tensor<ui8>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
