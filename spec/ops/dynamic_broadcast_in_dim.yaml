# yaml-language-server: $schema=../schemas/op.json
op: dynamic_broadcast_in_dim
summary: broadcast_in_dim, with the result's shape as an operand.
like: [broadcasting, known_shape]

operands:
  output_dimensions: {label: I2, types: integer, rank: 1}
attributes:
  broadcast_dimensions: {label: I3}
  known_expanding_dimensions: {label: I4, kind: ints, default: []}
  known_nonexpanding_dimensions: {label: I5, kind: ints, default: []}
results:
  result: {type: "tensor(values(output_dimensions), result)"}

constraints:
  C7: size(output_dimensions) == rank(result)
  C8: is_unique([known_expanding_dimensions, known_nonexpanding_dimensions])
  C9: 0 <= known_expanding_dimensions < rank(operand)
  C10: 0 <= known_nonexpanding_dimensions < rank(operand)

defined: shape(result) == values(output_dimensions)

sample:
  output_dimensions: shape_operand(sizes, I, known)

cases:
  hinted:
    sample:
      sizes: [2, 3, 4]
      operand: tensor([1, 4], T)
      broadcast_dimensions: [1, 2]
      known_expanding_dimensions: [0]
      known_nonexpanding_dimensions: [1]

example:
  given:
    operand: literal([[1], [2]], i32)
    output_dimensions: constant(literal([3, 2], i64))
    broadcast_dimensions: [1, 0]
    result: tensor([3, 2], i32)
  gives: [[[1, 2], [1, 2], [1, 2]]]
