# yaml-language-server: $schema=../schemas/op.json
op: dynamic_pad
summary: pad, with the amounts as operands.
like: [padding, known_shape]

operands:
  edge_padding_low: {label: I3, types: integer, rank: 1}
  edge_padding_high: {label: I4, types: integer, rank: 1}
  interior_padding: {label: I5, types: integer, rank: 1}

let:
  low: values(edge_padding_low)
  high: values(edge_padding_high)
  interior: values(interior_padding)

defined: shape(result) == result_shape and 0 <= interior

sample:
  edge_padding_low: shape_operand(low, I, known)
  edge_padding_high: shape_operand(high, I, known)
  interior_padding: shape_operand(interior, I, known)
  result: tensor(result_shape, T)

example:
  given:
    operand: literal([1, 2, 3], i32)
    padding_value: literal(9, i32)
    edge_padding_low: constant(literal([1], i64))
    edge_padding_high: constant(literal([2], i64))
    interior_padding: constant(literal([1], i64))
  gives: [[9, 1, 9, 2, 9, 3, 9, 9]]
