// A bitcast to or from i1 counts eight bits for it, and returns another shape or is refused.
// Rule: bitcast_convert C1, with one bit for i1.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x1xi8> = [[0]]
// expected 0: tensor<1x1x8xi1> = [[[false, false, false, false, false, false, false, false]]]
// wrong: result 0: expected tensor<1x1x8xi1>, got tensor<1x1xi1>
func.func @main(%operand: tensor<1x1xi8>) -> tensor<1x1x8xi1> {
  %0 = "stablehlo.bitcast_convert"(%operand) : (tensor<1x1xi8>) -> tensor<1x1x8xi1>
  func.return %0 : tensor<1x1x8xi1>
}
