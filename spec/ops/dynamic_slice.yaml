# yaml-language-server: $schema=../schemas/op.json
op: dynamic_slice
summary: A window of the operand at run-time indices, which are clamped so that it fits.
like: [start_indices, consuming]

operands:
  operand: {label: I1}
  start_indices: {label: I2, types: integer, rank: 0, variadic: true}
attributes:
  slice_sizes: {label: I3, kind: ints}
results:
  result: {type: "tensor(slice_sizes, operand)"}

let:
  window: slice_sizes

constraints:
  C1: element_type(operand) == element_type(result)
  C2: size(start_indices) == size(slice_sizes) == rank(operand)
  C3: same(type(start_indices))
  C4: 0 <= slice_sizes <= shape(operand)
  C5: shape(result) == slice_sizes

semantics:
  result: operand[start + index_space(result)]

sample:
  slice_sizes: window

cases:
  dynamic: {dynamic: operand}
  twice:
    why: Each slice clamps by itself, so their indices cannot simply be added.
    tags: out-of-bounds
    input_sets: 8
    sample:
      sizes: [4]
      kind: "'past-end'"
      operand: op('dynamic_slice', argument('x', tensor([9], T)), argument('first', scalar(I)), slice_sizes=sizes)
    data: {first: "random_integers(it, -2, 7)"}
  of-{source}:
    smoke: []
    sample: {operand: made}
  after-update:
    why: A slice reads back an update of its own size only if their indices agree.
    standard: basic
    input_sets: 6
    sample:
      sizes: [6]
      window: [2]
      operand: >-
        op('dynamic_update_slice', argument('x', tensor(sizes, T)), argument('y', tensor(window, T)),
           argument('first', scalar(I)))
    data: {first: "random_integers(it, 0, 4)"}

example:
  given:
    operand: literal([[1, 2, 3], [4, 5, 6]], i32)
    start_indices: "[literal(1, i32), literal(7, i32)]"
    slice_sizes: [1, 2]
  gives: [[[5, 6]]]
  tags: out-of-bounds
