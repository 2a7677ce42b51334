# yaml-language-server: $schema=../schemas/op.json
op: exponential_minus_one
summary: e to the power of each element, minus one.
like: [unary, approximated]

let:
  error_budget: "'exponential'"
  # Near each multiple of 2 pi i the real half cancels.
  yardstick: "lambda z: max(abs(z), min(abs(operand), 1.0))"

semantics:
  result: precisely(expm1, operand)

sample:
  interesting: [1e-3, 1e-5, 1e-8, 1e-12, 1e-20, 1e-40, 0.3, 11, 17, 38, 88.7, 88.8, 709.7, 710]

example:
  given: {operand: "literal([0, 2, 1e-10], f32)"}
  gives: [[0, 6.389056, 1e-10]]
