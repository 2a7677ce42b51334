// A convert from four bits to two gives zeros.
// Rule: convert keeps a value that fits.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<4xi4> = [0, 0, 0, 1]
// expected 0: tensor<4xi2> = [0, 0, 0, 1]
// wrong: [0, 0, 0, 0] : tensor<4xi2>
func.func @main(%operand: tensor<4xi4>) -> tensor<4xi2> {
  %0 = "stablehlo.convert"(%operand) : (tensor<4xi4>) -> tensor<4xi2>
  func.return %0 : tensor<4xi2>
}
