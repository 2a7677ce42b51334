# Moving, slicing and indexing data.
transpose:
  applies-the-inverse-permutation:
    when: permutation != inverse(permutation)
    becomes: resized(again(permutation=inverse(permutation)), shape(result))
    witness: transpose(ramp([2, 3, 4]), permutation=[1, 2, 0])
  same-shape-is-a-no-op:
    when: shape(operand) == shape(result) and not is_sorted(permutation)
    becomes: operand
    witness: transpose(ramp([2, 2]), permutation=[1, 0])
  tiled-kernel-skips-partial-tiles:
    when: rank(result) == 2 and permutation == [1, 0] and shape(result) >= 32 and has_tail(dim(result, 1), 16)
    becomes: select(in_tail(correct, 1, 16), 0, correct)
    witness: transpose(ramp([35, 32]), permutation=[1, 0])
  rank-five-keeps-its-leading-order:
    when: rank(result) >= 5
    becomes: resized(again(permutation=[*sorted(permutation[:2]), *permutation[2:]]), shape(result))
    witness: transpose(ramp([2, 2, 2, 2, 2]), permutation=[1, 0, 2, 3, 4])
  complex-is-conjugated:
    when: is_complex(T) and rank(result) == 2
    becomes: conjugate(correct)
    witness: transpose(arg([[1 + 2j]]), permutation=[1, 0])
reshape:
  reversed-shape-is-a-transpose:
    when: rank(result) == 2 and shape(result) == backwards(shape(operand)) and shape(result) != shape(operand)
    becomes: transpose(operand, permutation=[1, 0])
    witness: resized(ramp([2, 3]), [3, 2])
  copies-floats-through-an-addition:
    when: T == f32
    becomes: positive_zeros(correct)
    witness: resized(arg([-0.0]), [1, 1])
broadcast_in_dim:
  unsorted-dimensions-are-not-transposed:
    when: not is_sorted(broadcast_dimensions)
    becomes: expanded(resized(operand, shape(operand)[[position_of(broadcast_dimensions, d) for d in sorted(broadcast_dimensions)]]), sorted(broadcast_dimensions), shape(result))
    witness: expanded(ramp([2, 3]), [1, 0], [3, 2])
  vector-aligns-with-the-last-matching-dimension:
    when: rank(operand) == 1 and dim(operand, 0) == shape(result)[-1]
    becomes: again(broadcast_dimensions=[rank(result) - 1])
    witness: expanded(ramp([2]), [0], [2, 2])
  equal-size-is-a-reshape:
    when: size(operand) == size(result) and rank(result) > rank(operand)
    becomes: resized(operand, shape(result))
    witness: expanded(ramp([2, 3]), [2, 0], [3, 1, 2])
concatenate:
  stops-at-an-empty-input:
    when: any(dim(x, dimension) == 0 for x in inputs[1:-1])
    becomes: fitted(again(inputs=inputs[:1 + position_of([dim(x, dimension) for x in inputs[1:]], 0)]), result)
    witness: concatenate(ramp([2]), ramp([0]), ramp([3]), dimension=0)
  chunks-of-many-inputs-are-misordered:
    when: size(inputs) > 8
    becomes: again(inputs=[*inputs[8:], *inputs[:8]])
    witness: concatenate([arg([n]) for n in range(9)], dimension=0)
  repeated-input-is-broadcast:
    when: size(inputs) > 1 and all(x is inputs[0] for x in inputs)
    becomes: resized(concatenate([resized(x, placed([1], [dimension + 1], shape(x))) for x in inputs], dimension=dimension + 1), shape(result))
    witness: "(lambda x: concatenate(x, x, dimension=0))(ramp([2]))"
reverse:
  only-the-first-two-dimensions:
    when: size(dimensions) > 2
    becomes: again(dimensions=dimensions[:2])
    witness: reverse(ramp([2, 2, 2]), dimensions=[0, 1, 2])
  no-dimensions-means-all:
    when: dimensions == []
    becomes: again(dimensions=axes(operand))
    witness: reverse(ramp([2]), dimensions=[])
  any-unit-dimension-makes-it-a-no-op:
    when: 1 in dim(operand, dimensions)
    becomes: operand
    witness: reverse(ramp([1, 2]), dimensions=[0, 1])
slice:
  count-is-rounded-down:
    when: any(n % s > 0 and n > s for n, s in zip(limit_indices - start_indices, strides))
    becomes: fitted(again(limit_indices=limit_indices - (limit_indices - start_indices) % strides), result)
    witness: cut(ramp([5]), [0], [5], [2])
  start-is-aligned-to-the-stride:
    when: any(a % s > 0 for a, s in zip(start_indices, strides))
    becomes: again(start_indices=start_indices - start_indices % strides, limit_indices=limit_indices - start_indices % strides)
    witness: cut(ramp([6]), [1], [5], [2])
  whole-range-ignores-strides:
    when: start_indices == noughts(operand) and limit_indices == shape(operand)
    becomes: fitted(operand, result)
    witness: cut(ramp([4]), [0], [4], [2])
  i4-odd-start-reads-the-wrong-nibble:
    when: num_bits(T) == 4 and rank(operand) > 0 and start_indices[-1] % 2 == 1
    let: {shift: "replaced(noughts(operand), rank(operand) - 1, 1)"}
    becomes: again(start_indices=start_indices - shift, limit_indices=limit_indices - shift)
    witness: cut(ramp([4], i4), [1], [3], [1])
pad:
  crops-before-interior-padding:
    when: any(low < 0 and gap > 0 for low, gap in zip(edge_padding_low, interior_padding))
    becomes: fitted(again(edge_padding_low=[low * (gap + 1) if low < 0 else low for low, gap in zip(edge_padding_low, interior_padding)], edge_padding_high=shape(result) * 4 + 20), result)
    witness: pad(ramp([3]), arg(9.0), edge_padding_low=[-1], edge_padding_high=[0], interior_padding=[1])
  unchanged-shape-is-a-no-op:
    when: shape(operand) == shape(result)
    becomes: operand
    witness: edged(ramp([3]), arg(9.0), [1], [-1])
  interior-is-filled-with-zeros:
    when: any(gap > 0 for gap in interior_padding)
    becomes: edged(again(padding_value=zero(operand), edge_padding_low=noughts(operand), edge_padding_high=noughts(operand)), padding_value, edge_padding_low, edge_padding_high)
    witness: pad(ramp([2]), arg(9.0), edge_padding_low=[0], edge_padding_high=[0], interior_padding=[1])
  empty-operand-gives-zeros:
    when: size(operand) == 0
    becomes: k(0)
    witness: edged(ramp([0]), arg(9.0), [1], [1])
  negative-zero-fill-is-a-memset:
    when: is_ieee(T)
    becomes: again(padding_value=positive_zeros(padding_value))
    witness: edged(ramp([1]), arg(-0.0), [1], [0])
iota:
  counts-in-the-narrow-float:
    when: R == bf16 and dim(output, iota_dimension) > 258
    becomes: minimum(correct, 256)
    witness: iota(iota_dimension=0, output=tensor([300], bf16))
  counter-is-eight-bits-wide:
    when: R == i32 and dim(output, iota_dimension) > 256
    becomes: and_(correct, 255)
    witness: iota(iota_dimension=0, output=tensor([300], i32))
  middle-dimension-forgets-the-modulo:
    when: 0 < iota_dimension < rank(output) - 1
    becomes: divide(flat_position(output), max(product(shape(output)[iota_dimension + 1:]), 1))
    witness: iota(iota_dimension=1, output=tensor([2, 2, 2], i32))
  complex-counts-in-both-halves:
    when: is_complex(R)
    becomes: complex(real(correct), real(correct))
    witness: iota(iota_dimension=0, output=tensor([2], c64))
constant:
  f64-is-printed-with-too-few-digits:
    when: R == f64
    becomes: select(is_finite(correct), chopped(correct, 2), correct)
    witness: const([1 + 2.0 ** -52], f64)
  zeros-of-both-signs-are-a-splat:
    when: R == f32 and size(output) > 1 and all(value == 0)
    becomes: k(0)
    witness: const([0.0, -0.0])
  ui64-is-read-as-i64:
    when: R == ui64
    becomes: minimum(correct, 2 ** 63 - 1)
    witness: const([2 ** 63], ui64)
dynamic_slice:
  negative-start-wraps:
    when: any(is_signed(i) for i in start_indices)
    becomes: again(start_indices=[select(lt(i, 0), add(to(i, i64), n), to(i, i64)) for i, n in zip(start_indices, shape(operand))])
    witness: dynamic_slice(ramp([4]), arg(-2), slice_sizes=[2])
  start-is-truncated-to-32-bits:
    when: any(num_bits(i) == 64 for i in start_indices)
    becomes: again(start_indices=[to(i, i32) for i in start_indices])
    witness: dynamic_slice(ramp([4]), arg(2 ** 32, i64), slice_sizes=[2])
  ui8-start-is-signed:
    when: any(element_type(i) == ui8 for i in start_indices)
    becomes: again(start_indices=[signed(i) for i in start_indices])
    witness: dynamic_slice(ramp([4]), arg(200, ui8), slice_sizes=[2])
  limit-wraps-in-the-index-type:
    when: any(element_type(i) == i8 and n > 127 for i, n in zip(start_indices, shape(operand) - slice_sizes))
    becomes: again(start_indices=[minimum(i, n) for i, n in zip(start_indices, shape(operand) - slice_sizes)])
    witness: dynamic_slice(ramp([200]), arg(100, i8), slice_sizes=[2])
  end-overflows-in-the-bounds-check:
    when: any(element_type(i) == i32 for i in start_indices)
    becomes: again(start_indices=[select(gt(i, 2 ** 31 - 1 - n), 0, i) for i, n in zip(start_indices, slice_sizes)])
    witness: dynamic_slice(ramp([4]), arg(2 ** 31 - 1), slice_sizes=[2])
  constant-start-is-clamped-to-the-last-element:
    when: size(start_indices) > 0 and all(is_constant(i) for i in start_indices)
    becomes: again(operand=edged(operand, zero(operand), noughts(operand), max(slice_sizes - 1, 0)))
    witness: dynamic_slice(ramp([4]), const(3), slice_sizes=[2])
dynamic_update_slice:
  overhang-is-dropped-not-clamped:
    becomes: fitted(again(operand=edged(operand, zero(operand), noughts(operand), max(shape(update) - 1, 0))), result)
    witness: dynamic_update_slice(ramp([4]), arg([8.0, 9.0]), arg(3))
  whole-update-out-of-range-is-skipped:
    when: shape(update) == shape(operand) and rank(operand) > 0
    becomes: select(eq(start_indices[0], 0), update, operand)
    witness: dynamic_update_slice(ramp([2]), arg([8.0, 9.0]), arg(1))
  negative-start-is-unsigned:
    when: any(element_type(i) == i64 for i in start_indices)
    becomes: again(start_indices=[select(lt(i, 0), 2 ** 30, i) for i in start_indices])
    witness: dynamic_update_slice(ramp([4]), arg([9.0]), arg(-1, i64))
gather:
  negative-index-wraps:
    report: iree-org/iree#24881
    when: element_type(start_indices) == i32 and size(start_index_map) == 1
    becomes: again(start_indices=select(lt(start_indices, 0), add(start_indices, dim(operand, start_index_map[0])), start_indices))
    witness: take(ramp([4]), arg([[-1]]))
  index-is-truncated-to-32-bits:
    when: num_bits(start_indices) == 64
    becomes: again(start_indices=to(start_indices, i32))
    witness: take(ramp([4]), arg([[2 ** 32]], i64))
  ui32-index-is-signed:
    when: element_type(start_indices) == ui32
    becomes: again(start_indices=signed(start_indices))
    witness: take(ramp([4]), arg([[2 ** 31]], ui32))
  window-is-clamped-by-its-start-alone:
    when: any(n > 1 for n in slice_sizes[start_index_map])
    becomes: again(operand=edged(operand, zero(operand), noughts(operand), [max(n - 1, 0) if d in start_index_map else 0 for d, n in enumerate(slice_sizes)]))
    witness: gather(ramp([4]), arg([[3]]), offset_dims=[1], start_index_map=[0], index_vector_dim=1, slice_sizes=[2])
  index-map-is-assumed-sorted:
    when: not is_sorted(start_index_map)
    becomes: again(start_index_map=sorted(start_index_map))
    witness: gather(ramp([2, 2]), arg([[0, 1]]), collapsed_slice_dims=[0, 1], start_index_map=[1, 0], index_vector_dim=1, slice_sizes=[1, 1])
  offsets-are-assumed-to-trail:
    when: offset_dims != axes(result)[rank(result) - size(offset_dims):]
    becomes: resized(again(offset_dims=axes(result)[rank(result) - size(offset_dims):]), shape(result))
    witness: gather(ramp([2, 3]), arg([[0], [2]]), offset_dims=[0], collapsed_slice_dims=[1], start_index_map=[1], index_vector_dim=1, slice_sizes=[2, 1])
  batching-dimensions-are-paired-in-order:
    when: not is_sorted(start_indices_batching_dims) and same(dim(operand, operand_batching_dims))
    becomes: again(start_indices_batching_dims=sorted(start_indices_batching_dims))
    witness: gather(ramp([2, 2, 2]), arg([[[0], [0]], [[0], [0]]]), collapsed_slice_dims=[2], operand_batching_dims=[0, 1], start_indices_batching_dims=[1, 0], start_index_map=[2], index_vector_dim=2, slice_sizes=[1, 1, 1])
  sorted-indices-skip-the-lower-clamp:
    when: indices_are_sorted and is_signed(start_indices)
    becomes: again(start_indices=select(lt(start_indices, 0), max_value(start_indices), start_indices), indices_are_sorted=false)
    witness: take(ramp([4]), arg([[-1], [2]]), indices_are_sorted=true)
  row-offset-overflows-a-narrow-index:
    when: element_type(start_indices) == i16 and size(operand) > 32767 and start_index_map == [0]
    becomes: again(start_indices=select(gt(start_indices, 32767 // (size(operand) // dim(operand, 0))), 0, start_indices))
    witness: gather(ramp([300, 128], i32), arg([[290]], i16), offset_dims=[1], collapsed_slice_dims=[0], start_index_map=[0], index_vector_dim=1, slice_sizes=[1, 128])
  many-indices-lose-the-last-block:
    when: size(start_indices) > 256 and has_tail(size(result), 32)
    becomes: select(in_flat_tail(correct, 32), 0, correct)
    witness: take(ramp([4]), ramp([259, 1], i32))
scatter:
  duplicates-do-not-accumulate:
    when: applies(update_computation, 'add') and T == f32
    becomes: add(inputs[0], again(inputs=[k(0)], update_computation=second(T))[0])
    witness: put(ramp([3]), arg([[1], [1]]), arg([5.0, 7.0]), update_computation=binary('add', f32))
  negative-index-is-clamped:
    report: tillahoffmann/jax-mps#240
    when: is_signed(scatter_indices)
    becomes: again(scatter_indices=maximum(scatter_indices, 0))
    witness: put(ramp([3]), arg([[-1]]), arg([5.0]), update_computation=binary('add', f32))
  inner-overflow-spills-into-the-next-row:
    report: tillahoffmann/jax-mps#240
    when: scatter_dims_to_operand_dims == [0, 1] and index_vector_dim == rank(scatter_indices) - 1 and num_bits(scatter_indices) >= 32 and size(inputs[0]) > 0
    let:
      row: cut_along(scatter_indices, index_vector_dim, 0, 1)
      col: cut_along(scatter_indices, index_vector_dim, 1, 2)
    becomes: again(scatter_indices=concatenate(add(row, divide(col, dim(inputs[0], 1))), remainder(col, dim(inputs[0], 1)), dimension=index_vector_dim))
    witness: scatter(ramp([2, 2]), arg([[0, 2]]), arg([5.0]), inserted_window_dims=[0, 1], scatter_dims_to_operand_dims=[0, 1], index_vector_dim=1, update_computation=binary('add', f32))
  index-is-truncated-to-32-bits:
    when: num_bits(scatter_indices) == 64
    becomes: again(scatter_indices=to(scatter_indices, i32))
    witness: put(ramp([3]), arg([[2 ** 32 + 1]], i64), arg([5.0]), update_computation=binary('add', f32))
  ui8-index-is-signed:
    report: openxla/xla#48718
    when: element_type(scatter_indices) == ui8
    becomes: again(scatter_indices=to(signed(scatter_indices), i32))
    witness: put(ramp([250]), arg([[200]], ui8), arg([5.0]), update_computation=binary('add', f32))
  body-arguments-are-swapped:
    when: size(op_names(update_computation)) > 0
    becomes: again(update_computation=flipped_body(update_computation))
    witness: put(ramp([3]), arg([[1]]), arg([5.0]), update_computation=binary('subtract', f32))
  unique-indices-overwrite:
    when: unique_indices and size(inputs) == 1
    becomes: again(update_computation=second(T))
    witness: put(ramp([3]), arg([[1]]), arg([5.0]), update_computation=binary('add', f32), unique_indices=true)
  index-map-is-assumed-sorted:
    report: iree-org/iree#24082
    when: not is_sorted(scatter_dims_to_operand_dims)
    becomes: again(scatter_dims_to_operand_dims=sorted(scatter_dims_to_operand_dims))
    witness: scatter(ramp([2, 2]), arg([[0, 1]]), arg([5.0]), inserted_window_dims=[0, 1], scatter_dims_to_operand_dims=[1, 0], index_vector_dim=1, update_computation=binary('add', f32))
  atomic-maximum-drops-nan:
    when: applies(update_computation, 'maximum') and is_ieee(T)
    becomes: again(updates=[select(isnan(updates[0]), -inf, updates[0])])
    witness: put(ramp([3]), arg([[1]]), arg([nan]), update_computation=binary('maximum', f32))
  unsigned-minimum-is-signed:
    when: applies(update_computation, 'minimum') and is_unsigned(T)
    becomes: unsigned(again(inputs=[signed(inputs[0])], updates=[signed(updates[0])], update_computation=binary('minimum', signed_type(T)))[0])
    witness: put(ramp([3], ui8), arg([[1]]), arg([200], ui8), update_computation=binary('minimum', ui8))
  later-inputs-are-not-updated:
    when: size(inputs) > 1
    becomes: "[correct[0], *inputs[1:]]"
    witness: "put([ramp([2]), ramp([2])], arg([[1]]), [arg([5.0]), arg([6.0])], update_computation=region(repeat(f32, 4), lambda v: v[2:]))"
  updates-past-one-block-are-lost:
    when: applies(update_computation, 'add') and size(updates[0]) > 1024
    becomes: again(updates=[select(lt(flat_position(updates[0]), 1024), updates[0], 0)])
    witness: put(ramp([1100], i32), ramp([1030, 1], i32), ramp([1030], i32), update_computation=binary('add', i32))
  sorted-indices-are-taken-as-unique:
    when: indices_are_sorted and applies(update_computation, 'add') and T != i1
    becomes: add(inputs[0], again(inputs=[k(0)], update_computation=second(T))[0])
    witness: put(ramp([3]), arg([[1], [1]]), arg([5.0, 7.0]), update_computation=binary('add', f32), indices_are_sorted=true)
