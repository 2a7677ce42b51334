// reduce_precision turns a small negative number into NaN in a type without -0.
// Rule: It gives a number with fewer bits, or zero.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1xf8E4M3FNUZ> = [1.0]
// expected 0: tensor<1xf8E4M3FNUZ> = [0.0]
// wrong: [128.0] : tensor<1xf8E4M3FNUZ>
func.func @main(%operand: tensor<1xf8E4M3FNUZ>) -> tensor<1xf8E4M3FNUZ> {
  %0 = "stablehlo.reduce_precision"(%operand) {exponent_bits = 1 : i32, mantissa_bits = 0 : i32} : (tensor<1xf8E4M3FNUZ>) -> tensor<1xf8E4M3FNUZ>
  func.return %0 : tensor<1xf8E4M3FNUZ>
}
