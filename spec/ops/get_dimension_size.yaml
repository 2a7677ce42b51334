# yaml-language-server: $schema=../schemas/op.json
op: get_dimension_size
summary: The size of one dimension.
like: movement
types: [any, quantized]

operands:
  operand: {label: I1}
attributes:
  dimension: {label: I2, kind: int}
results:
  result: {types: i32, rank: 0, type: scalar(i32)}

constraints:
  C1: 0 <= dimension < rank(operand)

semantics:
  result: dim(operand, dimension)

sample:
  operand: tensor(sizes, T)
  dimension: number(0, size(sizes) - 1)

cases:
  random: {input_sets: 1}
  scalar: {standard: []}
  dynamic: {sample: {dimension: 0}}
  bounded:
    smoke: []
    standard: f32
    tags: [dynamic, bounded]
    dynamic: all
    sample: {dimension: 0}

example:
  given: {operand: "literal([[1, 2], [3, 4], [5, 6]], i32)", dimension: 0}
  gives: [3]
