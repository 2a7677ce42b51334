# yaml-language-server: $schema=../schemas/op.json
op: shift_left
summary: Shifts each element's bits up, filling with zeros.
like: shift

let:
  shifted: rounded(bits(lhs) << count, lhs)

semantics:
  result: where(is_wide(rhs), filled(0, lhs), shifted)

cases:
  undoing-{inner}: {vary: {inner: "['shift_right_logical', 'shift_right_arithmetic']"}}

example:
  given: {lhs: "literal([3, -1, 1], i32)", rhs: "literal([2, 4, 31], i32)"}
  gives: [[12, -16, -2147483648]]
