// Some conversions, broadcasts and draws of 4- and 6-bit floats crash the compiler.
// Rule: They are element types.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1xf4E2M1FN> = [1.0]
// expected 0: tensor<1xf8E8M0FNU> = [1.0]
// crash: killed by SIGSEGV
func.func @main(%operand: tensor<1xf4E2M1FN>) -> tensor<1xf8E8M0FNU> {
  %0 = "stablehlo.convert"(%operand) : (tensor<1xf4E2M1FN>) -> tensor<1xf8E8M0FNU>
  func.return %0 : tensor<1xf8E8M0FNU>
}
