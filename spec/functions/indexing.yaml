# yaml-language-server: $schema=../schemas/functions.json
functions:
  spread(items, positions, count):
    doc: A list of `count` zeros, but for `items` at `positions`.
    is: placed(items, positions, repeat(0, count - size(items)))
  index_vector(indices, batch_index, vector_dim):
    doc: The start index that `indices` holds along `vector_dim` for each batch index.
    let:
      numbers: as_index(indices)
    is:
      vector_dim == rank(indices): "[numbers[batch_index]]"
      else: "[numbers[placed([n], [vector_dim], batch_index)] for n in range(dim(indices, vector_dim))]"
  vector_length(indices, vector_dim):
    doc: How many components each start index has.
    is: dim(indices, vector_dim) if vector_dim < rank(indices) else 1
  batch_shape(indices, vector_dim):
    doc: The shape of `indices` without the index vector's dimension.
    is: shape(indices) if vector_dim == rank(indices) else without(shape(indices), [vector_dim])
  batch_positions(batch_index, dims, vector_dim):
    doc: The components of a batch index that run along these dimensions of the indices.
    is: "[batch_index[d - 1 if d > vector_dim else d] for d in dims]"
  clamped(start, last):
    doc: Start indices moved into the range from 0 to `last`.
    is: min(max(start, 0), last)
  slices_along(x, dims):
    doc: "`x` with these dimensions merged into one last axis, in ascending order."
    is: regrouped(x, [*[[d] for d in without(axes(x), dims)], sorted(dims)])
  part(x, axis, count, n):
    doc: The `n`th of `count` equal parts of `x` along an axis.
    let:
      length: dim(x, axis) // count
      space: index_space(replaced(shape(x), axis, length))
    is: x[replaced(space, axis, space[axis] + n * length)]
  flipped(x, dims):
    doc: "`x` reversed along these dimensions."
    is: x[[dim(x, d) - 1 - i if d in dims else i for d, i in enumerate(index_space(x))]]
  swapped(x):
    doc: "`x` with its last two dimensions exchanged."
    is: transposed(x, [*range(rank(x) - 2), rank(x) - 1, rank(x) - 2])

  dilated(sizes, dilations):
    doc: The extent of elements that stand `dilations` apart.
    is: max((sizes - 1) * dilations + 1, 0)
  padded_shape(sizes, low, high, interior):
    doc: The shape after interior and edge padding.
    is: sizes + low + max(sizes - 1, 0) * interior + high
  padded(x, fill, low, high, interior):
    doc: "`x` with `fill` between and around its elements. Negative edges crop."
    let:
      sizes: max(padded_shape(shape(x), low, high, interior), 0)
      offset: index_space(sizes) - low
    is: broadcast(read(x, offset // (interior + 1), fill, sum(offset % (interior + 1)) == 0), sizes)
  column(matrix, n):
    doc: Item `n` of each row.
    is: "[row[n] for row in matrix]"
  window_counts(extents, padding, windows, strides):
    doc: How many windows fit along each dimension.
    is: >-
      [0 if is_known(total) and total == 0 else max((total - window) // stride + 1, 0)
       for total, window, stride
       in zip(extents + column(padding, 0) + column(padding, 1), windows, strides)]
  window_index(counts, windows, strides, dilations):
    doc: The index of each element of each window, over the shape `[*counts, *windows]`.
    let:
      space: index_space([*counts, *windows])
    is: space[:size(counts)] * strides + space[size(counts):] * dilations
  by_window(x, counts, windows):
    doc: Values over `[*counts, *windows]`, with each window along one last axis.
    is: reshaped(broadcast(x, [*counts, *windows]), [*counts, product(windows)])
