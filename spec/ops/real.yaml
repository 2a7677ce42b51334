# yaml-language-server: $schema=../schemas/op.json
op: real
summary: The real half of each element. A float is its own.
like: complex_half

semantics:
  result: real(operand)

example:
  given: {operand: "literal([3 - 2j, 0.5j], c64)"}
  gives: [[3, 0]]
