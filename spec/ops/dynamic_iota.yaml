# yaml-language-server: $schema=../schemas/op.json
op: dynamic_iota
summary: iota, with the result's shape as an operand.
like: [counting, known_shape]

operands:
  output_shape: {label: I1, types: integer, rank: 1}
attributes:
  iota_dimension: {label: I2}
results:
  result: {type: "tensor(values(output_shape), result)"}

let:
  counted: result

constraints:
  C1: 0 <= iota_dimension < size(output_shape)
  C2: rank(result) == size(output_shape)

defined: shape(result) == values(output_shape)

semantics:
  result: positions

sample:
  output_shape: shape_operand(sizes, I, known)
  result: tensor(sizes, T)

example:
  given:
    output_shape: constant(literal([3, 2], i64))
    iota_dimension: 0
    result: tensor([3, 2], i32)
  gives: [[[0, 0], [1, 1], [2, 2]]]
