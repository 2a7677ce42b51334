# yaml-language-server: $schema=../schemas/op.json
op: tuple
summary: A tuple of values.
types: value
forwards: true

operands:
  val: {label: I1, variadic: true}
results:
  result: {types: tuple, type: tuple_type(val)}

constraints:
  C1: result == tuple_type(val)

semantics:
  result: bundled(val, result)

cases:
  flat:
    standard: every
    sample: {val: "[tensor([2, 3], T), tensor([2, 3], T), scalar(i32)]"}
  nested:
    standard: basic
    sample: {val: "[tuple_type([tensor([2], T), tuple_type([])]), tensor([2], T)]"}

example:
  given: {val: "[literal([1, 2], i32), literal(0.5, f32)]"}
  gives: [[1, 2], 0.5]
