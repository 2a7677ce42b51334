# yaml-language-server: $schema=../schemas/op.json
op: dynamic_update_slice
summary: The operand with a window replaced, at run-time indices that are clamped so that it fits.
like: [start_indices, consuming]

operands:
  operand: {label: I1}
  update: {label: I2}
  start_indices: {label: I3, types: integer, rank: 0, variadic: true}
results:
  result: {type: type(operand)}

let:
  window: shape(update)

constraints:
  C1: type(operand) == type(result)
  C2: element_type(update) == element_type(operand)
  C3: rank(update) == rank(operand)
  C4: size(start_indices) == rank(operand)
  C5: same(type(start_indices))
  C6: 0 <= shape(update) <= shape(operand)

semantics:
  result: read(update, index_space(result) - start, operand)

sample:
  update: tensor(window, T)

data:
  update: ordinary(it) if input_set else counting(it, 50)

cases:
  operand-still-needed:
    why: An update in place must not change the operand for its other users.
    sample:
      operand: argument('operand', tensor(sizes, T))
      outputs: "[*produced, op('reverse', operand, dimensions=[0])]"
  of-{source}:
    smoke: []
    sample: {operand: made}

example:
  given:
    operand: literal([[1, 2, 3], [4, 5, 6]], i32)
    update: literal([[8, 9]], i32)
    start_indices: "[literal(-1, i32), literal(2, i32)]"
  gives: [[[1, 8, 9], [4, 5, 6]]]
  tags: out-of-bounds
