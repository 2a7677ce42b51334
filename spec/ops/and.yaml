# yaml-language-server: $schema=../schemas/op.json
op: and
summary: The bitwise AND of each pair of elements.
like: binary
types: [boolean, integer]

semantics:
  result: lhs & rhs

cases:
  on-{inner}: {vary: {inner: "['or', 'not']"}}
  undoing-{inner}: {vary: {inner: "['or']"}}

example:
  given: {lhs: "literal([12, 5, -1], i32)", rhs: "literal([10, 2, 77], i32)"}
  gives: [[8, 0, 77]]
