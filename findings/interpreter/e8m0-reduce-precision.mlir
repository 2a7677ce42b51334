// reduce_precision changes f8E8M0FNU values that it should keep.
// Rule: A value that the narrower format holds is unchanged.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1xf8E8M0FNU> = [0.5]
// expected 0: tensor<1xf8E8M0FNU> = [0.5]
// wrong: [1.0] : tensor<1xf8E8M0FNU>
func.func @main(%operand: tensor<1xf8E8M0FNU>) -> tensor<1xf8E8M0FNU> {
  %0 = "stablehlo.reduce_precision"(%operand) {exponent_bits = 5 : i32, mantissa_bits = 0 : i32} : (tensor<1xf8E8M0FNU>) -> tensor<1xf8E8M0FNU>
  func.return %0 : tensor<1xf8E8M0FNU>
}
