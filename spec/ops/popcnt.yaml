# yaml-language-server: $schema=../schemas/op.json
op: popcnt
summary: The number of set bits in each element.
like: [unary, wrapping]
types: integer

let:
  overflows: ~fits(bit_count(bits(operand)), operand)

semantics:
  result: bit_count(bits(operand))

example:
  given: {operand: "literal([0, 11, -1], i32)"}
  gives: [[0, 3, 32]]
