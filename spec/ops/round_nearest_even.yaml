# yaml-language-server: $schema=../schemas/op.json
op: round_nearest_even
summary: Rounds each element to the nearest whole number, ties to the even one.
like: integral

semantics:
  result: rint(operand)

example:
  given: {operand: "literal([-3.5, 1.5, 4.5, 4.75], f32)"}
  gives: [[-4, 2, 4, 5]]
