# yaml-language-server: $schema=../schemas/op.json
op: all_gather
summary: Gives each process the operands of its whole group, end to end along one dimension.
like: global_ids

operands:
  operands: {label: I1, variadic: true}
attributes:
  all_gather_dim: {label: I2, kind: int}
  replica_groups: {label: I3}
  channel_id: {label: I4}
  use_global_device_ids: {label: I5}
results:
  results: {variadic: true, type: result_types}

let:
  result_types: "[tensor(replaced(shape(x), all_gather_dim, dim(x, all_gather_dim) * group_size), x) for x in operands]"
  gathered: from_processes(operands)[group]

constraints:
  C1: all(0 <= all_gather_dim < rank(x) for x in operands)
  C2: is_unique(listed)
  C3:
    holds: size(listed) == id_count
    verifier_gap: The verifier does not know the size of the process grid.
  C4: 0 <= listed < size(listed)
  C5:
    holds: not use_global_device_ids or channel_id > 0
    verifier_gap: The verifier accepts global ids with channel 0.
  C6: type(results) == result_types

semantics:
  results: "[joined(parts, all_gather_dim) for parts in zip(*gathered)]"

sample:
  sizes: [2, 3]
  operands: "[tensor(sizes, T)]"
  all_gather_dim: number(0, 1)

cases:
  variadic:
    since: 1.5.0
    standard: basic
    sample: {operands: "[tensor(sizes, T), tensor([3, 2], i64)]"}

example:
  given:
    grid: [2, 1]
    operands: "[literal([[1, 2], [3, 4]], i32)]"
    all_gather_dim: 0
    replica_groups: [[1, 0]]
  gives: [[[3, 4, 1, 2], [3, 4, 1, 2]]]
