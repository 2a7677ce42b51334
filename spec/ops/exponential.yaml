# yaml-language-server: $schema=../schemas/op.json
op: exponential
summary: e to the power of each element.
like: [unary, approximated]

let:
  error_budget: "'exponential'"
  # Well past the overflow threshold, IEEE-754's default result is infinity, however it is computed.
  special: (operand == 0) | ~is_finite(operand) | (operand > 0.7 * (exponent_of(max_value(operand)) + 3))

semantics:
  result: precisely(exp, operand)

sample:
  # Around overflow and underflow in f16, f32 and f64.
  interesting: [1e-10, 5, 9.7, 11, 11.1, 20, 50, 87, 88.7, 88.8, 100, 104, 708, 709.7, 710, 746]

cases:
  on-{inner}: {vary: {inner: "['log']"}}

example:
  given: {operand: "literal([0, 2, -inf], f32)"}
  gives: [[1, 7.389056, 0]]
