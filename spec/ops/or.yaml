# yaml-language-server: $schema=../schemas/op.json
op: or
summary: The bitwise OR of each pair of elements.
like: binary
types: [boolean, integer]

semantics:
  result: lhs | rhs

cases:
  on-{inner}: {vary: {inner: "['and', 'not']"}}
  undoing-{inner}: {vary: {inner: "['and']"}}

example:
  given: {lhs: "literal([12, 5, -1], i32)", rhs: "literal([10, 2, 77], i32)"}
  gives: [[14, 7, -1]]
