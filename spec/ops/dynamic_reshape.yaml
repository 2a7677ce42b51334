# yaml-language-server: $schema=../schemas/op.json
op: dynamic_reshape
summary: reshape, with the result's shape as an operand.
like: [reshaping, known_shape]

operands:
  output_shape: {label: I2, types: integer, rank: 1}
results:
  result: {type: "tensor(values(output_shape), result)"}

constraints:
  C4: size(output_shape) == rank(result)

defined: shape(result) == values(output_shape)

sample:
  output_shape: shape_operand(new_sizes, I, known)

example:
  given:
    operand: literal([[1, 2], [3, 4], [5, 6]], i32)
    output_shape: constant(literal([2, 3], i64))
    result: tensor([2, 3], i32)
  gives: [[[1, 2, 3], [4, 5, 6]]]
