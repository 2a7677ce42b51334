// Arithmetic on 6-bit floats, and passing them, is refused.
// Rule: The f6 types are element types.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xf6E2M3FN> = [0.0]
// input 1: tensor<1xf6E2M3FN> = [0.0]
// expected 0: tensor<1xf6E2M3FN> = [0.0]
// unsupported: UNKNOWN: <unknown>:0: error: loc(callsite("wrapped_add" at "wrapped_add")): failed to legalize operation 'arith.addf' that was explicitly marked illegal: %6 = "arith.addf"(%2, %5) <{fastmath = #arith.fastmath<none>}> : (f6E2M3FN, f6E2M3FN) -> f6E2M3FN
func.func @main(%lhs: tensor<1xf6E2M3FN>, %rhs: tensor<1xf6E2M3FN>) -> tensor<1xf6E2M3FN> {
  %0 = "stablehlo.add"(%lhs, %rhs) : (tensor<1xf6E2M3FN>, tensor<1xf6E2M3FN>) -> tensor<1xf6E2M3FN>
  func.return %0 : tensor<1xf6E2M3FN>
}
