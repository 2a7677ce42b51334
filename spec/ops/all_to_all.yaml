# yaml-language-server: $schema=../schemas/op.json
op: all_to_all
summary: Each process splits its operands, sends one part to each of its group, and joins what it gets.
like: grouped

operands:
  operands: {label: I1, variadic: true}
attributes:
  split_dimension: {label: I2, kind: int}
  concat_dimension: {label: I3, kind: int}
  split_count: {label: I4, kind: int}
  replica_groups: {label: I5}
  channel_id: {label: I6}
results:
  results: {variadic: true, type: result_types}

let:
  split_shape: "lambda x: replaced(shape(x), split_dimension, dim(x, split_dimension) // split_count)"
  result_types: >-
    [tensor(replaced(s, concat_dimension, s[[concat_dimension]][0] * split_count), x)
     for x in operands for s in [split_shape(x)]]
  gathered: from_processes(operands)[group]

constraints:
  C1: all(0 <= split_dimension < rank(x) for x in operands)
  C2: all(dim(x, split_dimension) % split_count == 0 for x in operands)
  C3: all(0 <= concat_dimension < rank(x) for x in operands)
  C4:
    holds: 0 < split_count
    no_negative: C8 makes it the size of a group, and MLIR's groups cannot be empty.
  C5: is_unique(listed)
  C6:
    holds: size(listed) == id_count
    verifier_gap: The verifier does not know the size of the process grid.
  C7: 0 <= listed < size(listed)
  C8: all(size(ids) == split_count for ids in replica_groups)
  C9: type(results) == result_types

semantics:
  results: >-
    [joined([part(x, split_dimension, split_count, rank_in_group) for x in parts], concat_dimension)
     for parts in zip(*gathered)]

sample:
  operands: "[tensor(sizes, T)]"
  split_dimension: number(0, 1)
  concat_dimension: number(0, 1)
  split_count: length

cases:
  dimensions:
    standard: basic
    vary: {dims: [[0, 1], [1, 0], [1, 1]]}
    sample: {split_dimension: "dims[0]", concat_dimension: "dims[1]"}
  variadic:
    since: 1.5.0
    standard: basic
    sample: {operands: "[tensor(sizes, T), tensor([4, 4], i64)]"}

example:
  given:
    grid: [2, 1]
    operands: "[literal([[1, 2], [3, 4]], i32)]"
    split_dimension: 0
    concat_dimension: 0
    split_count: 2
    replica_groups: [[0, 1]]
  gives: [[[1, 3], [2, 4]]]
