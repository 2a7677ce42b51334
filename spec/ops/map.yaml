# yaml-language-server: $schema=../schemas/op.json
op: map
summary: Applies a function of scalars to the inputs' elements.
like: movement
forwards: true

operands:
  inputs: {label: I1, variadic: true}
attributes:
  dimensions: {label: I2, kind: ints}
regions:
  computation: {label: I3}
results:
  result: {type: "tensor(shape(inputs[0]), output_types(computation)[0])"}

constraints:
  C1: same([shape(x) for x in [*inputs, result]])
  C2:
    holds: 0 < size(inputs)
    broken_by: {inputs: [], computation: "region([], lambda _: constant(1, i32))", result: "tensor([3], i32)"}
  C3: dimensions == axes(inputs[0])
  C4: input_types(computation) == scalar(inputs) and output_types(computation) == [scalar(result)]

semantics:
  result: mapped(computation, inputs)[0]

sample:
  inputs: "[tensor(sizes, i1), tensor(sizes, T), tensor(sizes, T)]"
  dimensions: range(size(sizes))
  computation: "region([i1, T, T], lambda x: op('select', x))"

cases:
  arithmetic:
    why: A body with several ops and a constant, whose result has another type.
    types: [integer, float]
    sample:
      inputs: "[tensor(sizes, T), tensor(sizes, T)]"
      computation: >-
        region([T, T], lambda x: converted(op('subtract', op('multiply', x[0], constant(3, T)), x[1]), f64))
    data: {inputs: "small(it, 9)"}

example:
  given:
    inputs: "[literal([5, 6, 7], i32), literal([1, 4, 9], i32)]"
    dimensions: [0]
    computation: named('difference', [i32])
  gives: [[4, 2, -2]]
