# yaml-language-server: $schema=../schemas/op.json
op: all_reduce
summary: Gives each process the reduction of its group's operands.
like: [global_ids, reducing_across]

operands:
  operands: {label: I1, variadic: true}
attributes:
  replica_groups: {label: I2}
  channel_id: {label: I3}
  use_global_device_ids: {label: I4}
regions:
  computation: {label: I5}
results:
  results: {variadic: true, type: "[tensor(shape(x), accumulators[0]) for x in operands]"}

let:
  ragged: true
  contributions: operands

constraints:
  C1: is_unique(listed)
  C2:
    holds: size(listed) == id_count
    verifier_gap: The verifier does not know the size of the process grid.
  C3: 0 <= listed < size(listed)
  C4: not use_global_device_ids or channel_id > 0
  C5: all(is_fold_body(computation, [x]) for x in operands)
  C6: "[shape(x) for x in results] == [shape(x) for x in operands]"
  C7: all(element_type(x) == accumulators[0] for x in results)

semantics:
  results: reduced

sample:
  operands: "[tensor(sizes, T)]"

cases:
  variadic:
    since: 1.5.0
    standard: basic
    sample: {operands: "[tensor(sizes, T), scalar(T)]"}
  uneven-groups:
    standard: basic
    sample: {replica_groups: [[3, 0, 2], [1, -1, -1]]}

example:
  given:
    grid: [2, 1]
    operands: "[literal([[1, 2], [30, 40]], i32)]"
    replica_groups: [[0, 1]]
    computation: named('sum', [i32])
  gives: [[[31, 42], [31, 42]]]
