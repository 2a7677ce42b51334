# yaml-language-server: $schema=../schemas/op.json
op: optimization_barrier
summary: Returns its operands, and keeps a compiler from moving ops across it.
like: movement
forwards: true

operands:
  operand: {types: [any, per_tensor, token], variadic: true}
results:
  result: {types: [any, per_tensor, token], variadic: true, type: type(operand)}

constraints:
  C1: type(operand) == type(result)

semantics:
  result: operand

sample:
  operand: "[tensor(sizes, T), tensor(sizes, T), tensor([2], i32)]"

cases:
  random: {draws: 1}

example:
  given: {operand: "[literal([1, 2], i32), literal(0.5, f32)]"}
  gives: [[1, 2], 0.5]
