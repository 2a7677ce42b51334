# yaml-language-server: $schema=../schemas/op.json
op: rsqrt
summary: The reciprocal of each element's square root.
like: logarithmic

let:
  error_budget: "'root'"

semantics:
  result: "precisely(lambda x: 1 / sqrt(x), operand)"

example:
  given: {operand: "literal([0.25, 16, 0], f32)"}
  gives: [[2, 0.25, inf]]
