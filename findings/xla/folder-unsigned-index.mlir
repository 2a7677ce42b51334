// The constant folder reads an unsigned start index as signed.
// Rule: A start index is clamped to the last window that fits.
// Seen on jaxlib 0.10.2.
//
// constant 0: tensor<4xi32> = [1501, 1502, 1503, 1504]
// constant 1: tensor<ui8> = 255
// expected 0: tensor<3xi32> = [1502, 1503, 1504]
// wrong: [1501, 1502, 1503] : tensor<3xi32>
func.func @main() -> tensor<3xi32> {
  %operand = stablehlo.constant dense<[1501, 1502, 1503, 1504]> : tensor<4xi32>
  %start_indices0 = stablehlo.constant dense<255> : tensor<ui8>
  %0 = "stablehlo.dynamic_slice"(%operand, %start_indices0) {slice_sizes = array<i64: 3>} : (tensor<4xi32>, tensor<ui8>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
