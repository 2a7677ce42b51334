# yaml-language-server: $schema=../schemas/op.json
op: collective_permute
summary: Gives each target the operand of its source. A process that is no target gets zeros.
like: [collective, pairs]

operands:
  operand: {label: I1}
attributes:
  source_target_pairs: {label: I2}
  channel_id: {label: I3}
results:
  result: {type: type(operand)}

let:
  sent: from_processes(operand)

constraints:
  C5: type(result) == type(operand)

semantics:
  result: "[*sent[senders], zeros_like(operand)][0]"

latitude:
  no-zero:
    why: The type holds no zero.
    when: min_value(operand) > 0 and not senders
    allow: anything()

sample:
  operand: tensor(sizes, T)
  source_target_pairs: zip(shuffled(range(ids)), shuffled(range(ids)))[:number(ids // 2, ids)]

cases:
  pairs:
    why: A ring, a chain that leaves one process out, and a process that sends to itself.
    standard: basic
    vary: {source_target_pairs: "[[[0, 1], [1, 2], [2, 3], [3, 0]], [[0, 1], [1, 2]], [[2, 2]]]"}

example:
  given:
    grid: [3, 1]
    operand: literal([[1], [2], [3]], i32)
    source_target_pairs: [[0, 2], [2, 1]]
  gives: [[[0], [3], [1]]]
