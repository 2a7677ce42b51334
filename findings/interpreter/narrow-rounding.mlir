// floor, ceil and the rounding ops give 0 for every f6E2M3FN and f8E3M4 value.
// Rule: They are IEEE-754's roundToIntegral operations.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1xf8E3M4> = [1.0]
// expected 0: tensor<1xf8E3M4> = [1.0]
// wrong: [nan] : tensor<1xf8E3M4>
func.func @main(%operand: tensor<1xf8E3M4>) -> tensor<1xf8E3M4> {
  %0 = "stablehlo.floor"(%operand) : (tensor<1xf8E3M4>) -> tensor<1xf8E3M4>
  func.return %0 : tensor<1xf8E3M4>
}
