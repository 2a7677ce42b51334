# yaml-language-server: $schema=../schemas/proposal.json
proposal: convert-fast
summary: >-
  The alternative to a rounding mode: a separate op that turns floats into integers in whichever
  direction is fastest, while convert keeps truncating.

ops:
  convert_fast:
    new:
      summary: Each float as the integer on either side of it.
      types: float
      elementwise: true
      operands:
        operand: {label: I1}
      results:
        result: {types: integer}
      constraints:
        C1: shape(operand) == shape(result)
      semantics:
        result: trunc(operand)
      latitude:
        either-neighbour:
          why: The direction is the backend's choice.
          allow: one_of(floor(operand), ceil(operand))
        out-of-range:
          why: The backend may pick a neighbour that does not fit.
          where: ~fits(floor(operand), result) | ~fits(ceil(operand), result)
          allow: anything()
          must_not_crash: true
      lowering:
        result: converted(operand, element_type(result))
      sample:
        operand: tensor(sizes, T)
        result: tensor(sizes, R)
      cases:
        to-{R}:
          smoke: [f32, bf16]
          standard: [f32, f64, bf16, f16]
          vary: {R: [i32, i64, ui8]}
          pool: "[pool([edges(T), ties(R, T)], T)]"
      example:
        given: {operand: "literal([3, -8], f32)", result: "tensor([2], i32)"}
        gives: [[3, -8]]
    compare:
      given: {operand: "literal([-2.5, 0.75, 4], f32)", result: "tensor([3], i32)"}
