# yaml-language-server: $schema=../schemas/op.json
op: xor
summary: The bitwise exclusive OR of each pair of elements.
like: binary
types: [boolean, integer]

semantics:
  result: lhs ^ rhs

cases:
  on-{inner}: {vary: {inner: "['not']"}}

example:
  given: {lhs: "literal([12, 5, -1], i32)", rhs: "literal([10, 5, 77], i32)"}
  gives: [[6, 0, -78]]
