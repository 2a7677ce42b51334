# yaml-language-server: $schema=../schemas/op.json
op: shift_right_arithmetic
summary: Shifts each element's bits down, filling with copies of the top bit.
like: shift

let:
  shifted: as_signed(lhs) >> rounded(count, i64)

semantics:
  result: where(is_wide(rhs), as_signed(lhs) >> 63, shifted)

latitude:
  unsigned:
    why: The spec does not say that an unsigned type's top bit is copied too. Users rely on it.
    when: is_unsigned(lhs)
    where: (as_signed(lhs) < 0) & ~is_wide(rhs)
    allow: one_of(bits(lhs) >> count)
    convention: exactly()

cases:
  undoing-{inner}: {vary: {inner: "['shift_left']"}}

example:
  given: {lhs: "literal([20, -17], i32)", rhs: "literal([2, 2], i32)"}
  gives: [[5, -5]]
