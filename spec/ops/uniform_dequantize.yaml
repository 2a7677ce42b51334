# yaml-language-server: $schema=../schemas/op.json
op: uniform_dequantize
summary: The floats that a quantized tensor stands for.
types: quantized

operands:
  operand: {label: I1}
results:
  result: {types: float, type: "tensor(shape(operand), expressed_type(operand))"}

constraints:
  C1: shape(operand) == shape(result)
  C2: element_type(result) == expressed_type(operand)

semantics:
  result: dequantize(operand)

latitude:
  storage-overflow:
    why: The spec subtracts the zero point in the storage type. Users rely on the true difference.
    where: ~fits(operand - per_element(literal(zero_points(operand), i64), operand), operand)
    allow: anything()
    convention: exactly()

data:
  operand: special(it)

cases:
  per-tensor:
    smoke: per_tensor
    vary: {scale: [0.25, 0.1], F: [f32, bf16, f64]}
    standard: per_tensor
    sample:
      operand: tensor([4, 9], quantized(storage_type(T), F, values(literal([scale], F)), zero_points(T)))
  per-axis:
    smoke: per_tensor
    standard: per_tensor
    vary: {axis: [0, 1, 2]}
    sample:
      operand: per_axis_type(T, [3, 3, 3], axis, false)

example:
  given: {operand: "literal([7, 3, 11], quantized(i8, f32, [0.5], [3]))"}
  gives: [[2, 0, 4]]
