# yaml-language-server: $schema=../schemas/op.json
op: collective_broadcast
summary: Gives each process the operands of its group's root. A process in no group gets zeros.
since: 0.16.0
like: rooted

results:
  results: {type: type(contributions)}

let:
  sent: from_processes(operands)
  receivers: group

constraints:
  C3: {when: not has_dynamic_root, holds: "size(operands) >= 1 and all(r == type(x) for r, x in zip(results, operands))"}
  C4:
    when: has_dynamic_root
    holds: size(operands) >= 2 and has_roots and all(r == type(x) for r, x in zip(results, contributions))
  C5: size(results) == size(contributions)
  C6: {when: has_dynamic_root, holds: "0 <= roots < size(replica_groups[0])"}

semantics:
  results: >-
    [sent[group[root]][n] if own_groups else zeros_like(x)
     for _ in [sent] for n, (x, root) in enumerate(zip(contributions, roots))]

cases:
  partial:
    standard: basic
    sample: {replica_groups: [[2, 1]]}

example:
  given:
    grid: [3, 1]
    operands: "[literal([[1], [2], [3]], i32)]"
    replica_groups: [[1, 0]]
  gives: [[[2], [2], [0]]]
