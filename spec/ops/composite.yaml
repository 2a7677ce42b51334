# yaml-language-server: $schema=../schemas/op.json
op: composite
summary: A named op that means the same as a call of its decomposition.
since: 0.19.0
types: value
forwards: true

operands:
  inputs: {label: I1, variadic: true}
attributes:
  name: {label: I2, kind: string}
  composite_attributes: {label: I3, kind: any, default: None}
  decomposition: {label: I4, kind: symbol}
  version: {label: I5, kind: int32, default: 0}
regions:
  regions: {label: I6, variadic: true}
results:
  results: {variadic: true, type: output_types(decomposition)}

constraints:
  C1: {holds: is_namespaced(name), broken_by: {name: "'no_namespace'"}}
  C2:
    holds: is_function(decomposition)
    broken_by: {decomposition: "'missing'", results: "[tensor([2], i32)]"}
  C3: type(inputs) == input_types(decomposition)
  C4: type(results) == output_types(decomposition)

semantics:
  results: call(decomposition, inputs)

sample:
  inputs: "[tensor([2, 3], T), tensor([2, 3], T)]"
  name: "'example.exchange'"
  decomposition: "function('exchange', inputs, lambda x: [op('reverse', x[1], dimensions=[1]), x[0]])"
  regions: []

cases:
  plain:
    standard: every
    constants: basic
  with-attributes:
    standard: basic
    sample: {composite_attributes: "{'axis': 1, 'mode': 'fast'}", version: 2}
  with-region:
    why: A composite's regions are ignored once it is decomposed.
    since: 1.14.0
    smoke: []
    standard: f32
    sample: {regions: "[named('sum', [T])]"}
  nested:
    standard: basic
    sample:
      inner: "function('inner', inputs, lambda x: [x[1], x[0]])"
      decomposition: >-
        function('outer', inputs, lambda x: op('composite', x, name='example.inner', decomposition=inner, regions=[]))

example:
  given:
    inputs: "[literal([2, 5], i32)]"
    name: "'example.square'"
    decomposition: "function('square', inputs, lambda x: op('multiply', x[0], x[0]))"
    regions: []
  gives: [[4, 25]]
