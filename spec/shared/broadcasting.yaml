# yaml-language-server: $schema=../schemas/op.json
like: movement
types: [any, quantized]

operands:
  operand: {label: I1}
attributes:
  broadcast_dimensions: {kind: ints}
results:
  result: {}

let:
  axis: quantization_dimension(operand)
  stretched: "lambda items: repeat(items[0], size(scales(result))) if dim(operand, axis) == 1 else items"

constraints:
  C1:
    holds:
      is_per_axis(operand) and is_per_axis(result): same_storage(operand, result)
      else: element_type(result) == element_type(operand)
  C2: size(broadcast_dimensions) == rank(operand)
  C3: 0 <= broadcast_dimensions < rank(result)
  C4: is_unique(broadcast_dimensions)
  C5: all(n == 1 or n == dim(result, d) for n, d in zip(shape(operand), broadcast_dimensions))
  C6:
    when: is_per_axis(result)
    holds: >-
      quantization_dimension(result) == broadcast_dimensions[axis]
      and scales(result) == stretched(scales(operand))
      and zero_points(result) == stretched(zero_points(operand))
    verifier_gap: The verifier compares scales and zero points only where the dimension is stretched.

semantics:
  result: operand[[0 if n == 1 else index_space(result)[d] for n, d in zip(shape(operand), broadcast_dimensions)]]

sample:
  broadcast_dimensions: some_of(range(size(sizes)), size(sizes) // 2)
  operand: tensor([pick([sizes[d], sizes[d], 1]) for d in broadcast_dimensions], T)
  result: tensor(sizes, T)

cases:
  permuted:
    why: Dimensions out of order transpose, and equal sizes hide that from a shape check.
    vary: {broadcast_dimensions: [[1, 0], [2, 0], [2, 0, 1], [0], [1]]}
    sample:
      sizes: [3, 3, 3]
      operand: tensor(sizes[broadcast_dimensions], T)
  from-scalar:
    sample: {broadcast_dimensions: []}
  per-axis:
    smoke: per_tensor
    standard: per_tensor
    sample:
      sizes: [3, 2, 3]
      broadcast_dimensions: [2, 1]
      operand: per_axis_type(T, [3, 1], 0, false)
      result: per_axis_type(T, sizes, 2, false)
  same-size:
    why: With only unit dimensions added, a broadcast can still transpose, so it is no reshape.
    sample:
      sizes: [3, 1, 2]
      broadcast_dimensions: [2, 0]
      operand: tensor([2, 3], T)
