// The constant folder loses bits in a bitcast to i4.
// Rule: bitcast_convert keeps all bits.
// Seen on jaxlib 0.10.2.
//
// constant 0: tensor<1x1xi8> = [[-51]]
// expected 0: tensor<1x1x2xi4> = [[[-3, -4]]]
// wrong: [[[-3, 0]]] : tensor<1x1x2xi4>
func.func @main() -> tensor<1x1x2xi4> {
  %operand = stablehlo.constant dense<-51> : tensor<1x1xi8>
  %0 = "stablehlo.bitcast_convert"(%operand) : (tensor<1x1xi8>) -> tensor<1x1x2xi4>
  func.return %0 : tensor<1x1x2xi4>
}
