# yaml-language-server: $schema=../schemas/functions.json
functions:
  pairwise(name, left, right):
    doc: A binary op on each pair of values.
    is: "[op(name, a, b) for a, b in zip(left, right)]"
  compared(x, direction, y):
    doc: The op `compare`.
    is: op('compare', x, y, comparison_direction=direction)
  converted(x, E):
    doc: The op `convert`, if the element type differs.
    is: x if element_type(x) == E else op('convert', x, result=tensor(shape(x), E))
  resized(x, sizes):
    doc: The op `reshape`.
    is: op('reshape', x, result=tensor(sizes, x))
  expanded(x, dims, sizes):
    doc: The op `broadcast_in_dim`.
    is: op('broadcast_in_dim', x, broadcast_dimensions=dims, result=tensor(sizes, x))
  shape_operand(numbers, I, known):
    doc: Sizes as a constant, or else as an argument that holds them.
    is: constant(literal(numbers, I)) if known else literal(numbers, I)
  per_axis_type(Q, sizes, axis, zero):
    doc: A tensor type quantized along an axis, stored like `Q`. With `zero`, its zero points are 0.
    let:
      slices: range(sizes[axis])
      steps: "[2.0 ** (n % 3 - 2) for n in slices]"
      points: "[0 if zero else zero_points(Q)[0] + n % 4 for n in slices]"
    is: tensor(sizes, quantized(storage_type(Q), expressed_type(Q), steps, points, axis))
  rescaled(Q, scale, zero_point):
    doc: A per-tensor type stored like `Q`.
    is: quantized(storage_type(Q), expressed_type(Q), [scale], [zero_point])
