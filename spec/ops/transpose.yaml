# yaml-language-server: $schema=../schemas/op.json
op: transpose
summary: Reorders the dimensions. Dimension `d` of the result is dimension `permutation[d]` of the operand.
like: [movement, consuming]
types: [any, quantized]

operands:
  operand: {label: I1}
attributes:
  permutation: {label: I2, kind: ints}
results:
  result: {type: "tensor(dim(operand, permutation), operand)"}

constraints:
  C1: same_but_for_axis(operand, result)
  C2: sorted(permutation) == axes(operand)
  C3: shape(result) == dim(operand, permutation)
  C4:
    when: is_per_axis(result)
    holds: quantization_dimension(operand) == permutation[quantization_dimension(result)]

semantics:
  result: operand[placed(index_space(result), permutation, [])]

sample:
  operand: tensor(sizes, T)
  permutation: shuffled(range(size(sizes)))

cases:
  cyclic:
    why: A permutation that is not its own inverse, on equal sizes that hide the difference.
    vary: {permutation: [[1, 2, 0], [2, 0, 1], [1, 0, 2], [3, 0, 2, 1]]}
    sample: {sizes: "repeat(3, size(permutation))"}
  large: {sample: {permutation: [1, 0]}}
  dynamic: {sample: {sizes: [4, 3, 2], permutation: [0, 2, 1]}}
  twice:
    why: A simplifier merges two transposes by composing their permutations.
    draws: 2
    sample:
      sizes: [3, 3, 3]
      operand: op('transpose', argument('x', tensor(sizes, T)), permutation=pick([[1, 0, 2], [2, 0, 1]]))
      permutation: pick([[0, 2, 1], [2, 1, 0]])
  per-axis:
    smoke: per_tensor
    standard: per_tensor
    sample:
      operand: per_axis_type(T, [3, 2, 3], 0, false)
      permutation: [1, 2, 0]
      result: per_axis_type(T, [2, 3, 3], 2, false)
  of-{source}:
    sample: {operand: made, permutation: [1, 3, 0, 2]}
  high-rank: {smoke: f32, sample: {permutation: [4, 2, 5, 0, 3, 1]}}

example:
  given: {operand: "literal([[1, 2, 3], [4, 5, 6]], i32)", permutation: [1, 0]}
  gives: [[[1, 4], [2, 5], [3, 6]]]
