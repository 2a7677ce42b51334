# yaml-language-server: $schema=../schemas/op.json
op: dynamic_conv
summary: convolution, with the padding as an operand.
since: 0.20.0
like: [convolving, known_shape]

operands:
  padding: {label: I3, types: integer, rank: 2}
attributes:
  window_strides: {label: I4}

let:
  pads: values(padding)

constraints:
  C25: {verifier_gap: "The verifier does not infer the result's shape, even from constant padding."}
  C26: {verifier_gap: "The verifier does not infer the result's shape, even from constant padding."}

defined: shape(result) == result_shape

sample:
  padding: shape_operand(pads, I, known)

cases:
  random: {smoke: basic}
  windows: {smoke: f32, standard: [], draws: 1}
  per-axis: {verifier_gap: The dialect does not let this op take a per-axis kernel.}
  per-axis-result: {verifier_gap: The dialect does not let this op take a per-axis kernel.}
  dynamic: {smoke: [], standard: f32, tags: dynamic}

example:
  given:
    lhs: literal([[[1], [2], [3], [4]]], i32)
    rhs: literal([[[10]], [[1]]], i32)
    padding: constant(literal([[1, 1]], i64))
    window_strides: [2]
    input_batch_dimension: 0
    input_spatial_dimensions: [1]
    input_feature_dimension: 2
    kernel_spatial_dimensions: [0]
    kernel_input_feature_dimension: 1
    kernel_output_feature_dimension: 2
    output_batch_dimension: 0
    output_spatial_dimensions: [1]
    output_feature_dimension: 2
    feature_group_count: 1
    batch_group_count: 1
    result: tensor([1, 3, 1], i32)
  gives: [[[[1], [23], [40]]]]
