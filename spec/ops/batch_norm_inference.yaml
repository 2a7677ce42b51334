# yaml-language-server: $schema=../schemas/op.json
op: batch_norm_inference
summary: Normalizes each feature by a given mean and variance, then scales and shifts it.
like: normalizing

operands:
  offset: {label: I3, rank: 1}
  mean: {label: I4, rank: 1}
  variance: {label: I5, rank: 1}
attributes:
  epsilon: {label: I6}
  feature_index: {label: I7}
results:
  result: {type: type(operand)}

let:
  center: mean
  spread_squared: variance
  errors: "[4 * abs(gain) * uncancelled + abs(per_feature(offset))]"

constraints:
  C2: same(baseline_element_type([operand, scale, offset, mean, variance, result]))
  C3: size(scale) == features
  C4: size(offset) == features
  C5: size(mean) == features
  C6: size(variance) == features
  C7: baseline_type(operand) == baseline_type(result)

semantics:
  result: gain * centered + per_feature(offset)

sample:
  offset: vector
  mean: vector
  variance: vector

example:
  given:
    operand: literal([[5, 1], [9, 4]], f32)
    scale: literal([3, 1], f32)
    offset: literal([0, 10], f32)
    mean: literal([1, 1], f32)
    variance: literal([3, 8], f32)
    epsilon: 1.0
    feature_index: 1
  gives: [[[6, 10], [12, 11]]]
