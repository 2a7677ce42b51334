# yaml-language-server: $schema=../schemas/op.json
op: round_nearest_afz
summary: Rounds each element to the nearest whole number, ties away from zero.
like: integral

semantics:
  result: ties_away(operand)

example:
  given: {operand: "literal([-4.5, 1.5, 4.5, 4.25], f32)"}
  gives: [[-5, 2, 5, 4]]
