# yaml-language-server: $schema=../schemas/op.json
op: count_leading_zeros
summary: The number of zero bits above each element's highest set bit.
like: [unary, wrapping]
types: integer

let:
  zeros: num_bits(operand) - bit_length(bits(operand))
  overflows: ~fits(zeros, operand)

semantics:
  result: zeros

sample:
  interesting: "[2 ** n for n in range(64)]"

example:
  given: {operand: "literal([0, 1, 300, -5], i32)"}
  gives: [[32, 31, 23, 0]]
