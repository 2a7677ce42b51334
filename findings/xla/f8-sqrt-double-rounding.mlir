// The square root of an 8-bit float is rounded twice.
// Rule: sqrt is IEEE-754's correctly rounded squareRoot.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xf8E3M4> = [0.96875]
// expected 0: tensor<1xf8E3M4> = [0.96875]
// wrong: [1.0] : tensor<1xf8E3M4>
func.func @main(%operand: tensor<1xf8E3M4>) -> tensor<1xf8E3M4> {
  %0 = "stablehlo.sqrt"(%operand) : (tensor<1xf8E3M4>) -> tensor<1xf8E3M4>
  func.return %0 : tensor<1xf8E3M4>
}
