# yaml-language-server: $schema=../schemas/op.json
op: cbrt
summary: The cube root of each element. That of a complex number is the principal one.
like: logarithmic

let:
  error_budget: "'root'"

semantics:
  result: precisely(cbrt, operand)

example:
  given: {operand: "literal([-64, 0.125, 1000], f32)"}
  gives: [[-4, 0.5, 10]]
