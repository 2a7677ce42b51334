// is_finite is false for the numbers of a type that has no infinity.
// Rule: is_finite is IEEE-754's isFinite.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<2xf8E4M3FN> = [nan, 0.0]
// expected 0: tensor<2xi1> = [false, true]
// wrong: [false, false] : tensor<2xi1>
func.func @main(%x: tensor<2xf8E4M3FN>) -> tensor<2xi1> {
  %0 = "stablehlo.is_finite"(%x) : (tensor<2xf8E4M3FN>) -> tensor<2xi1>
  func.return %0 : tensor<2xi1>
}
