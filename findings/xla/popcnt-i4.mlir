// popcnt of a negative i4 counts the bits of a whole byte.
// Rule: popcnt counts the element's own bits.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xi4> = [-1]
// expected 0: tensor<1xi4> = [4]
// wrong: [-8] : tensor<1xi4>
func.func @main(%operand: tensor<1xi4>) -> tensor<1xi4> {
  %0 = "stablehlo.popcnt"(%operand) : (tensor<1xi4>) -> tensor<1xi4>
  func.return %0 : tensor<1xi4>
}
