# yaml-language-server: $schema=../schemas/op.json
op: minimum
summary: The lesser of each pair of elements. A NaN wins, and -0 is less than +0.
like: ordering

semantics:
  result: smaller(lhs, rhs)

cases:
  on-{inner}: {vary: {inner: "['maximum', 'negate']"}}
  rhs-is-{name}: {smoke: basic}

example:
  given: {lhs: "literal([1, nan, -4], f32)", rhs: "literal([2, 5, -6], f32)"}
  gives: [[1, nan, -6]]
