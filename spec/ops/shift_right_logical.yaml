# yaml-language-server: $schema=../schemas/op.json
op: shift_right_logical
summary: Shifts each element's bits down, filling with zeros.
like: shift

let:
  shifted: rounded(bits(lhs) >> count, lhs)

semantics:
  result: where(is_wide(rhs), filled(0, lhs), shifted)

cases:
  undoing-{inner}: {vary: {inner: "['shift_left']"}}

example:
  given: {lhs: "literal([20, -16], i32)", rhs: "literal([2, 28], i32)"}
  gives: [[5, 15]]
