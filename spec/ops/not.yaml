# yaml-language-server: $schema=../schemas/op.json
op: not
summary: The bitwise complement of each element.
like: unary
types: [boolean, integer]

semantics:
  result: ~operand

cases:
  on-{inner}: {vary: {inner: "['and', 'or']"}}
  on-{direction}:
    why: With a NaN, the opposite of a comparison is not the opposite comparison.
    types: boolean
    vary: {direction: "['LT', 'GE', 'EQ']"}
    sample:
      operand: compared(argument('x', tensor(sizes, f32)), direction, argument('y', tensor(sizes, f32)))
    pool: normal_columns(arguments, [])

example:
  given: {operand: "literal([0, 5, -8], i32)"}
  gives: [[-1, -6, 7]]
