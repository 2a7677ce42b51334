// Converting f4E2M1FN's largest value, 6, to an integer saturates as if it were infinite.
// Rule: convert truncates a float that fits.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<14xf4E2M1FN> = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -6.0, 0.0, 0.0]
// expected 0: tensor<14xi32> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -6, 0, 0]
// wrong: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2147483648, 0, 0] : tensor<14xi32>
func.func @main(%operand: tensor<14xf4E2M1FN>) -> tensor<14xi32> {
  %0 = "stablehlo.convert"(%operand) : (tensor<14xf4E2M1FN>) -> tensor<14xi32>
  func.return %0 : tensor<14xi32>
}
