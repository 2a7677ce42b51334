# yaml-language-server: $schema=../schemas/op.json
op: imag
summary: The imaginary half of each element. That of a float is 0.
like: [complex_half, rounded]

semantics:
  result: imag(operand)

latitude:
  no-zero:
    why: The type holds no zero.
    when: min_value(operand) > 0
    must_not_crash: true

example:
  given: {operand: "literal([3 - 2j, 0.5j], c64)"}
  gives: [[-2, 0.5]]
