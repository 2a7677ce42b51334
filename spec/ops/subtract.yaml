# yaml-language-server: $schema=../schemas/op.json
op: subtract
summary: The difference of each pair of elements.
like: [binary, rounded, wrapping]
types: [integer, float, complex, per_tensor]

let:
  overflows: ~fits(exact(lhs) - exact(rhs), result)

semantics:
  result: lhs - rhs

cases:
  after-add:
    why: "(x + y) - y is not x."
    smoke: f32
    standard: [f32, f64, bf16]
    sample:
      rhs: argument('y', tensor(sizes, T))
      lhs: op('add', argument('x', tensor(sizes, T)), rhs)
    pool: normal_columns(arguments, [])
  on-{inner}: {vary: {inner: "['negate']"}}

example:
  given: {lhs: "literal([9, -2, 0], i32)", rhs: "literal([4, 3, -6], i32)"}
  gives: [[5, -5, 6]]
