# yaml-language-server: $schema=../schemas/op.json
op: add
summary: The sum of each pair of elements. On booleans it is OR.
like: [binary, rounded, wrapping]
types: [any, quantized]

let:
  overflows: ~fits(exact(lhs) + exact(rhs), result)
  tensors: [lhs, rhs, result]
  quantizes: any(is_quantized(x) for x in tensors)

constraints:
  C1: {when: not quantizes, holds: same(type(tensors))}
  C2: {when: quantizes, holds: "all(is_quantized(x) for x in tensors)"}
  C3: {when: "all(is_quantized(x) for x in tensors)", holds: "same([storage_type(x) for x in tensors])"}
  C4: {when: quantizes, holds: "same([expressed_type(x) for x in tensors])"}
  C5: {when: quantizes, holds: (is_per_axis(lhs) or is_per_axis(rhs)) == is_per_axis(result)}
  C6:
    when: is_per_axis(lhs) and is_per_axis(result)
    holds: quantization_dimension(lhs) == quantization_dimension(result)
  C7:
    when: is_per_axis(rhs) and is_per_axis(result)
    holds: quantization_dimension(rhs) == quantization_dimension(result)

semantics:
  result: lhs | rhs if is_boolean(lhs) else lhs + rhs

cases:
  per-axis:
    smoke: per_tensor
    standard: per_tensor
    sample:
      lhs: per_axis_type(T, [3, 3], 1, false)
      rhs: per_axis_type(T, [3, 3], 1, false)
    data: {default: "small(it, 9)"}
  dynamic: {smoke: f32}
  bounded: {smoke: f32}
  rescaled:
    why: Operands and result have different scales and zero points.
    smoke: []
    standard: per_tensor
    sample:
      rhs: tensor(sizes, rescaled(T, 0.125, 10))
      result: tensor(sizes, rescaled(T, 0.75, 5))
    pool: edge_columns(arguments, [])
  after-multiply:
    why: The product is rounded before the sum, so a fused multiply-add gives another result.
    smoke: f32
    standard: [f32, f64, bf16, f16]
    sample:
      lhs: op('multiply', argument('x', tensor(sizes, T)), argument('y', tensor(sizes, T)))
    pool: random_columns(arguments, 40)
  after-subtract:
    why: "(x - y) + y is not x."
    smoke: f32
    standard: [f32, f64, bf16]
    sample:
      rhs: argument('y', tensor(sizes, T))
      lhs: op('subtract', argument('x', tensor(sizes, T)), rhs)
    pool: normal_columns(arguments, [])
  on-{inner}: {vary: {inner: "['negate']"}}

example:
  given: {lhs: "literal([1.5, -2, 0.25], f32)", rhs: "literal([2, 2, 4], f32)"}
  gives: [[3.5, 0, 4.25]]
