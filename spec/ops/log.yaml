# yaml-language-server: $schema=../schemas/op.json
op: log
summary: The natural logarithm of each element.
like: logarithmic

let:
  error_budget: "'exponential'"
  special: (operand == 0) | (operand == 1) | ~is_finite(operand)

semantics:
  result: precisely(log, operand)

example:
  given: {operand: "literal([1, 10, 0], f32)"}
  gives: [[0, 2.302585, -inf]]
