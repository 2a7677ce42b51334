# yaml-language-server: $schema=../schemas/op.json
op: not
summary: The bitwise complement of each element.
like: unary
types: [boolean, integer]

semantics:
  result: ~operand

example:
  given: {operand: "literal([0, 5, -8], i32)"}
  gives: [[-1, -6, 7]]
