# yaml-language-server: $schema=../schemas/op.json
op: tanh
summary: The hyperbolic tangent of each element.
like: [unary, approximated]

let:
  error_budget: "'quotient'"
  yardstick: "lambda z: abs(z) * max(abs(z), 1.0)"

semantics:
  result: precisely(tanh, operand)

sample:
  # Where exp(2x) cancels, where tanh saturates, and where exp(2x) overflows.
  interesting: [1e-3, 1e-5, 1e-10, 1e-20, 4, 5, 7, 8, 9, 10, 18, 20, 45, 89, 400, 711]

example:
  given: {operand: "literal([0, 0.5, -inf], f32)"}
  gives: [[0, 0.462117, -1]]
