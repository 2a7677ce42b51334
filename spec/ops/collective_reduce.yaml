# yaml-language-server: $schema=../schemas/op.json
op: collective_reduce
summary: Gives each group's root the reduction of the group's operands. The others get zeros.
since: 1.19.0
like: [rooted, reducing_across]

attributes:
  has_dynamic_root: {since: 1.19.0}
regions:
  computation: {label: I5}
results:
  results: {type: "[tensor(shape(x), accumulators[0]) for x in contributions]"}

let:
  receivers: group[roots]

constraints:
  C3: "[shape(x) for x in results] == [shape(x) for x in contributions] and (not has_dynamic_root or has_roots)"
  C4: all(is_fold_body(computation, [x]) for x in contributions)

semantics:
  results: "[x if receiver == process_id() else zeros_like(x) for x, receiver in zip(reduced, receivers)]"

latitude:
  order:
    when: receivers[k] == process_id()
  overflow:
    when: is_integer(reference) and receivers[k] == process_id()
  not-the-root:
    why: Upstream's formula and its examples disagree on what the others get. The examples give zeros.
    when: receivers[k] != process_id()
    allow: anything()
    convention: exactly()

example:
  given:
    grid: [2, 1]
    operands: "[literal([[1, 2], [30, 40]], i32)]"
    replica_groups: [[1, 0]]
    computation: named('sum', [i32])
  gives: [[[0, 0], [31, 42]]]
