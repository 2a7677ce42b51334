// Rounding ops, abs, sqrt and conversions with f16 or f64 are refused for 8-bit floats.
// Rule: These ops take any float type.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<7xf8E5M2> = [nan, 0.0, 1.0, 0.5, 2.0, 2.5, 3.0]
// expected 0: tensor<7xf8E5M2> = [nan, 0.0, 1.0, 0.0, 2.0, 2.0, 3.0]
// unsupported: module.mlir:4:8: error: failed to legalize operation 'math.floor' that was explicitly marked illegal: %42 = "math.floor"(%41) <{fastmath = #arith.fastmath<none>}> : (vector<7xf8E5M2>) -> vector<7xf8E5M2>
func.func @main(%operand: tensor<7xf8E5M2>) -> tensor<7xf8E5M2> {
  %0 = "stablehlo.floor"(%operand) : (tensor<7xf8E5M2>) -> tensor<7xf8E5M2>
  func.return %0 : tensor<7xf8E5M2>
}
