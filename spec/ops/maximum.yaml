# yaml-language-server: $schema=../schemas/op.json
op: maximum
summary: The greater of each pair of elements. A NaN wins, and +0 is greater than -0.
like: ordering

semantics:
  result: larger(lhs, rhs)

cases:
  on-{inner}: {vary: {inner: "['minimum', 'negate']"}}
  rhs-is-{name}: {smoke: basic}

example:
  given: {lhs: "literal([1, nan, -4], f32)", rhs: "literal([2, 5, -6], f32)"}
  gives: [[2, nan, -4]]
