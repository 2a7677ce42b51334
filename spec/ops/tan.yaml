# yaml-language-server: $schema=../schemas/op.json
op: tan
summary: The tangent of each element, in radians.
since: 1.4.0
like: circular

let:
  error_budget: "'quotient'"
  yardstick: "lambda z: abs(z) * max(abs(z), 1.0)"

semantics:
  result: precisely(tan, operand)

example:
  given: {operand: "literal([0, 1, -2], f32)"}
  gives: [[0, 1.557408, 2.185040]]
