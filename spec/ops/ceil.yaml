# yaml-language-server: $schema=../schemas/op.json
op: ceil
summary: Rounds each element up to a whole number.
like: integral

semantics:
  result: ceil(operand)

cases:
  on-{inner}: {vary: {inner: "['negate']"}}

example:
  given: {operand: "literal([-1.25, 0.25, 3], f32)"}
  gives: [[-1, 1, 3]]
