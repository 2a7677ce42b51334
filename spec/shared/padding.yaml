# yaml-language-server: $schema=../schemas/op.json
# For pad and dynamic_pad, which give their amounts as the lists `low`, `high` and `interior`.
like: movement

operands:
  operand: {label: I1}
  padding_value: {label: I2, rank: 0}
results:
  result: {type: "tensor(result_shape, operand)"}

let:
  result_shape: padded_shape(shape(operand), low, high, interior)

constraints:
  C1: same(element_type([operand, padding_value, result]))
  C2: size(low) == size(high) == size(interior) == rank(operand)
  C3: 0 <= interior
  C4: shape(result) == result_shape

semantics:
  result: padded(operand, padding_value, low, high, interior)

sample:
  operand: tensor(sizes, T)
  padding_value: scalar(T)
  low_sign: 1
  high_sign: 1
  gap: 1
  # Negative edges leave at least one element.
  edge: "lambda sign: [number(1, 3) if sign > 0 else sign * min(number(1, 3), max(n - 1, 0) // 2) for n in sizes]"
  low: edge(low_sign)
  high: edge(high_sign)
  interior: "[number(min(gap, 1), gap) for _ in sizes]"

cases:
  random:
    sample: {sizes: any_shape(R) + 2}
    vary: {R: [2, 3, 1], low_sign: [1, -1, 0], high_sign: [-1, 1, 0], gap: [0, 1, 2]}
  crop-with-interior:
    why: Interior padding comes first, so a negative edge can end between two elements.
    vary: {low: [[-1, 2], [-2, -3], [-4, 0]], high: [[-1, -2], [2, -1]]}
    sample: {sizes: [4, 5], interior: [2, 1]}
  crop-past-the-operand:
    why: One edge crops all of the operand, and the other pads.
    sample: {sizes: [3], low: [-4], high: [3], interior: [0]}
  special-fill:
    why: A padding value that equals zero need not have zero bits.
    smoke: f32
    standard: [f32, bf16]
    types: [bf16, f16, f32, f64]
    input_sets: 4
    data: {padding_value: "[-0.0, nan, inf, -inf][input_set]"}
