# yaml-language-server: $schema=../schemas/op.json
op: sine
summary: The sine of each element, in radians.
like: circular

let:
  error_budget: "'circular'"

semantics:
  result: precisely(sin, operand)

example:
  given: {operand: "literal([0, 1, -2], f32)"}
  gives: [[0, 0.841471, -0.909297]]
