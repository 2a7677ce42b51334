# yaml-language-server: $schema=../schemas/op.json
op: multiply
summary: The product of each pair of elements. On booleans it is AND.
like: [binary, rounded, wrapping]
types: [any, per_tensor]

let:
  overflows: ~fits(exact(lhs) * exact(rhs), result)
  flat: [size(result), 1, 1]

semantics:
  result: lhs & rhs if is_boolean(lhs) else lhs * rhs

latitude:
  complex-product:
    why: Each half is a sum of two products, which may be rounded or fused.
    when: is_complex(lhs)
    allow: any_dot(reshaped(lhs, flat), reshaped(rhs, flat), 0.0, [size(result)], [0])

sample:
  interesting: [46341, 65535, 3037000500, 4097, 1e-20, 1e20]

cases:
  undoing-{inner}: {vary: {inner: "['divide']"}}
  rhs-is-{name}: {smoke: basic}

example:
  given: {lhs: "literal([3, -4, 0], i32)", rhs: "literal([5, 2, 9], i32)"}
  gives: [[15, -8, 0]]
