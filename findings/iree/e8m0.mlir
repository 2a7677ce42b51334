// f8E8M0FNU values are decoded and encoded wrongly, so that 1 becomes 2.
// Rule: convert keeps a value that the result type holds.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<7xi32> = [1, 1, 1, 1, 1, 1, 1]
// expected 0: tensor<7xf8E8M0FNU> = [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
// wrong: [2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0] : tensor<7xf8E8M0FNU>
func.func @main(%operand: tensor<7xi32>) -> tensor<7xf8E8M0FNU> {
  %0 = "stablehlo.convert"(%operand) : (tensor<7xi32>) -> tensor<7xf8E8M0FNU>
  func.return %0 : tensor<7xf8E8M0FNU>
}
