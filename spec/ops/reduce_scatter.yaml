# yaml-language-server: $schema=../schemas/op.json
op: reduce_scatter
summary: Reduces the operands of a group, and gives each process its own part of the result.
like: [global_ids, reducing_across]

operands:
  operand: {label: I1}
attributes:
  scatter_dimension: {label: I2, kind: int}
  replica_groups: {label: I3}
  channel_id: {label: I4}
  use_global_device_ids: {label: I5}
regions:
  computation: {label: I6}
results:
  result: {type: "tensor(result_shape, accumulators[0])"}

let:
  contributions: [operand]
  result_shape: replaced(shape(operand), scatter_dimension, dim(operand, scatter_dimension) // group_size)
  kept: "lambda x: part(x, scatter_dimension, size(group), rank_in_group)"

constraints:
  C1:
    holds: dim(operand, scatter_dimension) % group_size == 0
    verifier_gap: The verifier divides by the result's size, not by the group's.
  C2: 0 <= scatter_dimension < rank(operand)
  C3: is_unique(listed)
  C4:
    holds: size(listed) == id_count
    verifier_gap: The verifier does not know the size of the process grid.
  C5: 0 <= listed < size(listed)
  C6: not use_global_device_ids or channel_id > 0
  C7: is_fold_body(computation, [operand])
  C8:
    holds: shape(result) == result_shape
    verifier_gap: The verifier divides by the result's size, not by the group's.
  C9: element_type(result) == accumulators[0]

semantics:
  result: kept(reduced[0])

sample:
  operand: tensor(sizes, T)
  scatter_dimension: number(0, 1)

example:
  given:
    grid: [2, 1]
    operand: literal([[1, 2], [30, 40]], i32)
    scatter_dimension: 0
    replica_groups: [[0, 1]]
    computation: named('sum', [i32])
  gives: [[[31], [42]]]
