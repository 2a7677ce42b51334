# yaml-language-server: $schema=../schemas/op.json
op: constant
summary: A tensor that is written in the program.
types: [any, quantized]
elementwise: true

attributes:
  value: {label: I1, kind: tensor}
results:
  output: {type: type(value)}

constraints:
  C1:
    holds: shape(value) == shape(output) and storage_type(value) == storage_type(output)
    note: MLIR writes a quantized constant's value in its storage type.

semantics:
  output: value

cases:
  edges:
    smoke: popular
    standard: every
    sample: {value: edges(T)}
  splat:
    sample: {value: "filled(max_value(T), tensor([3, 4], T))"}
  large:
    sample: {value: "ordinary(tensor([33, 17], T))"}
  empty:
    smoke: []
    standard: basic
    sample: {value: "filled(0, tensor([0, 2], T))"}
  nearly-splat:
    why: Elements that compare equal, or all but the last of which are equal, are not a splat.
    standard: basic
    sample:
      value: literal([*repeat(0.0, 40), -0.0 if is_float(T) else 1], T)

example:
  given: {value: "literal([[1, 2, 3], [4, 5, 6]], i32)"}
  gives: [[[1, 2, 3], [4, 5, 6]]]
