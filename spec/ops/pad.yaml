# yaml-language-server: $schema=../schemas/op.json
op: pad
summary: Puts a value around and between the elements. A negative edge crops.
like: [padding, consuming]

attributes:
  edge_padding_low: {label: I3, kind: ints}
  edge_padding_high: {label: I4, kind: ints}
  interior_padding: {label: I5, kind: ints}

let:
  low: edge_padding_low
  high: edge_padding_high
  interior: interior_padding

sample:
  edge_padding_low: low
  edge_padding_high: high
  interior_padding: interior

cases:
  constant-fill:
    vary: {fill: [0, 1]}
    sample: {padding_value: "constant(fill, T)"}
  twice:
    why: What one pad crops does not come back when the next one pads.
    vary: {first: [[-1, 1], [2, -2]], gap: [0, 1]}
    sample:
      sizes: [4, 5]
      padding_value: constant(9, T)
      operand: >-
        op('pad', argument('x', tensor(sizes, T)), padding_value, edge_padding_low=first,
           edge_padding_high=-first, interior_padding=[0, 0])
  of-{source}:
    sample: {operand: made}

example:
  given:
    operand: literal([1, 2, 3], i32)
    padding_value: literal(9, i32)
    edge_padding_low: [-1]
    edge_padding_high: [2]
    interior_padding: [1]
  gives: [[9, 2, 9, 3, 9, 9]]
