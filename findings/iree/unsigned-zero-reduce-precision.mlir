// reduce_precision turns a small negative number into NaN in a type without -0.
// Rule: It gives a number with fewer bits, or zero.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<2xf8E4M3FNUZ> = [0.0068359375, -0.0009765625]
// expected 0: tensor<2xf8E4M3FNUZ> = [0.0078125, 0.0]
// legal: [0.0078125 or 0.0068359375, 0.0 or -0.0009765625]
// wrong: [0.0078125, nan] : tensor<2xf8E4M3FNUZ>
func.func @main(%operand: tensor<2xf8E4M3FNUZ>) -> tensor<2xf8E4M3FNUZ> {
  %0 = "stablehlo.reduce_precision"(%operand) {exponent_bits = 5 : i32, mantissa_bits = 2 : i32} : (tensor<2xf8E4M3FNUZ>) -> tensor<2xf8E4M3FNUZ>
  func.return %0 : tensor<2xf8E4M3FNUZ>
}
