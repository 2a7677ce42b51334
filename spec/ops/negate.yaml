# yaml-language-server: $schema=../schemas/op.json
op: negate
summary: The negation of each element. Unsigned integers are negated as if they were signed.
like: [unary, rounded, wrapping]
types: [integer, float, complex, per_tensor]

let:
  overflows: bits(operand) == 2 ** (num_bits(operand) - 1)

semantics:
  result: -operand

latitude:
  unsigned-float:
    why: The type holds no negative number.
    when: is_float(operand) and min_value(operand) > 0
    where: ~is_nan(operand)
    must_not_crash: true

cases:
  on-{inner}: {vary: {inner: "['subtract', 'abs']"}}

example:
  given: {operand: "literal([4, -9, 0], i32)"}
  gives: [[-4, 9, 0]]
