# yaml-language-server: $schema=../schemas/op.json
op: dynamic_gather
summary: gather, with the slice sizes as an operand.
like: [gathering, known_shape]

operands:
  slice_sizes: {label: I3, types: integer, rank: 1}
attributes:
  offset_dims: {label: I4}
  collapsed_slice_dims: {label: I5}
  start_index_map: {label: I6}
  index_vector_dim: {label: I7}
  indices_are_sorted: {label: I8}

let:
  window: values(slice_sizes)

constraints:
  C1: rank(operand) == size(offset_dims) + size(dropped)
  C2: 0 <= index_vector_dim <= rank(start_indices)
  C3: size(start_index_map) == vector_length(start_indices, index_vector_dim)
  C4: is_unique(offset_dims) and is_sorted(offset_dims)
  C5: 0 <= offset_dims < rank(result)
  C6: is_unique(collapsed_slice_dims) and is_sorted(collapsed_slice_dims)
  C7: 0 <= collapsed_slice_dims < rank(operand)
  C8: window[collapsed_slice_dims] <= 1
  C9: is_unique(start_index_map)
  C10: 0 <= start_index_map < rank(operand)
  C11: size(slice_sizes) == rank(operand)
  C12: 0 <= window <= shape(operand)
  C13: shape(result) == result_shape
  C14: element_type(operand) == element_type(result)

sample:
  I: i32
  slice_sizes: shape_operand(window, i64, known)
  operand_batching_dims: batching or None
  start_indices_batching_dims: indices_batching or None
  result: tensor(placed(kept_window, window_places, batch), T)

cases:
  in-bounds: {smoke: basic, draws: 2}
  batched: {smoke: i32, standard: i32, draws: 1}
  index-{kind}: {smoke: i32, standard: [], draws: 1, vary: {collapse: "['some']", I: [i64]}}
  index-type-{I}: {smoke: [], standard: []}
  narrow-{I}: {smoke: []}
  dynamic: {smoke: [], standard: f32, tags: dynamic}

example:
  given:
    operand: literal([[1, 2, 3], [4, 5, 6], [7, 8, 9]], i32)
    start_indices: literal([[2, 0], [0, 1]], i32)
    slice_sizes: constant(literal([1, 2], i64))
    offset_dims: [1]
    collapsed_slice_dims: [0]
    start_index_map: [0, 1]
    index_vector_dim: 1
  gives: [[[7, 8], [2, 3]]]
