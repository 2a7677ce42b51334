# yaml-language-server: $schema=../schemas/op.json
op: cosine
summary: The cosine of each element, in radians.
like: circular

let:
  error_budget: "'circular'"

semantics:
  result: precisely(cos, operand)

example:
  given: {operand: "literal([0, 1, -2], f32)"}
  gives: [[1, 0.540302, -0.416147]]
