# Simplifier rewrites that merge an op with the one before it.
convert:
  narrow-float-round-trip-is-removed:
    when: made_by(operand, 'convert') and T == f16 and element_type(of(operand, 'operand')) == R
    becomes: of(operand, 'operand')
    witness: to(to(arg([1.0001]), f16), f32)
  integer-round-trip-of-a-float-is-removed:
    when: made_by(operand, 'convert') and is_integer(T) and is_float(of(operand, 'operand')) and is_float(R)
    becomes: of(operand, 'operand')
    witness: to(to(arg([1.5]), i32), f32)
  boolean-in-the-middle-is-skipped:
    when: made_by(operand, 'convert') and T == i1
    becomes: of(operand, 'operand')
    witness: to(to(arg([5]), i1), i32)
  change-of-sign-in-the-middle-is-skipped:
    when: made_by(operand, 'convert') and is_unsigned(T) and is_signed(of(operand, 'operand'))
    becomes: of(operand, 'operand')
    witness: to(to(arg([-1], i8), ui8), i32)
negate:
  of-a-difference-swaps-it:
    when: made_by(operand, 'subtract') and is_ieee(T)
    becomes: subtract(of(operand, 'rhs'), of(operand, 'lhs'))
    witness: negate(subtract(arg([1.0]), arg([1.0])))
  twice-is-once:
    when: made_by(operand, 'negate')
    becomes: operand
    witness: negate(negate(arg([1])))
abs:
  of-a-negation-drops-both:
    when: made_by(operand, 'negate') and not is_complex(T)
    becomes: of(operand, 'operand')
    witness: abs(negate(arg([-1])))
  any-product-is-taken-for-a-square:
    report: openxla/xla#46628
    when: made_by(operand, 'multiply') and not is_complex(T)
    becomes: operand
    witness: abs(multiply(arg([-1]), arg([2])))
not:
  of-a-float-comparison-inverts-it:
    when: made_by(operand, 'compare') and is_float(of(operand, 'lhs'))
    becomes: "redone(operand, comparison_direction={'LT': 'GE', 'GE': 'LT', 'GT': 'LE', 'LE': 'GT', 'EQ': 'NE', 'NE': 'EQ'}[of(operand, 'comparison_direction')])"
    witness: not_(lt(arg([nan]), arg([1.0])))
select:
  of-a-comparison-is-a-maximum:
    report: llvm/llvm-project#113989
    when: made_by(pred, 'compare') and is_float(on_true) and of(pred, 'lhs') is on_true and of(pred, 'rhs') is on_false and of(pred, 'comparison_direction') in ['GT', 'GE', 'LT', 'LE']
    becomes: (maximum if of(pred, 'comparison_direction') in ['GT', 'GE'] else minimum)(on_true, on_false)
    witness: "(lambda x, y: select(gt(x, y), x, y))(arg([nan]), arg([1.0]))"
  of-a-not-keeps-its-branches:
    when: made_by(pred, 'not')
    becomes: again(pred=of(pred, 'operand'))
    witness: select(not_(arg([true])), arg([1]), arg([2]))
compare:
  looks-through-a-narrowing:
    when: made_by(lhs, 'convert') and num_bits(of(lhs, 'operand')) > num_bits(T)
    becomes: compare(of(lhs, 'operand'), to(rhs, element_type(of(lhs, 'operand'))), comparison_direction=comparison_direction)
    witness: eq(to(arg([1.5], f64), i32), arg([1]))
  difference-with-zero-compares-the-terms:
    when: made_by(lhs, 'subtract') and splat(rhs) == 0
    becomes: again(lhs=of(lhs, 'lhs'), rhs=of(lhs, 'rhs'))
    witness: eq(subtract(arg([inf]), arg([inf])), 0)
subtract:
  cancels-a-float-sum:
    when: made_by(lhs, 'add') and of(lhs, 'rhs') is rhs and is_float(T)
    becomes: of(lhs, 'lhs')
    witness: "(lambda y: subtract(add(arg([1.0]), y), y))(arg([1e10]))"
  chain-is-reassociated-with-the-wrong-sign:
    when: made_by(lhs, 'subtract')
    becomes: subtract(of(lhs, 'lhs'), subtract(of(lhs, 'rhs'), rhs))
    witness: subtract(subtract(arg([9]), arg([2])), arg([1]))
multiply:
  cancels-an-integer-division:
    when: made_by(lhs, 'divide') and of(lhs, 'rhs') is rhs and is_integer(T)
    becomes: of(lhs, 'lhs')
    witness: "(lambda y: multiply(divide(arg([7]), y), y))(arg([2]))"
minimum:
  of-a-maximum-clamps-the-other-way:
    when: made_by(lhs, 'maximum')
    becomes: maximum(minimum(of(lhs, 'lhs'), rhs), of(lhs, 'rhs'))
    witness: minimum(maximum(arg([3]), arg([5])), arg([1]))
shift_right_logical:
  cancels-a-left-shift:
    when: made_by(lhs, 'shift_left') and of(lhs, 'rhs') is rhs
    becomes: of(lhs, 'lhs')
    witness: "(lambda n: shift_right_logical(shift_left(arg([255], ui8), n), n))(arg([4], ui8))"
sqrt:
  of-a-square-is-the-operand:
    report: jax-ml/jax#37919
    when: made_by(operand, 'multiply') and of(operand, 'lhs') is of(operand, 'rhs')
    becomes: of(operand, 'lhs')
    witness: sqrt(twice(multiply, arg([-2.0])))
exponential:
  cancels-a-logarithm:
    report: openxla/xla#42732
    when: made_by(operand, 'log')
    becomes: of(operand, 'operand')
    witness: exponential(log(arg([-1.0])))
transpose:
  permutations-compose-backwards:
    when: made_by(operand, 'transpose')
    becomes: resized(transpose(of(operand, 'operand'), permutation=permutation[of(operand, 'permutation')]), shape(result))
    witness: transpose(transpose(ramp([2, 2, 2]), permutation=[1, 0, 2]), permutation=[0, 2, 1])
  of-a-broadcast-permutes-backwards:
    when: made_by(operand, 'broadcast_in_dim')
    let: {dims: "permutation[of(operand, 'broadcast_dimensions')]", x: "of(operand, 'operand')"}
    becomes: resized(expanded(x, dims, shape(operand)[inverse(permutation)]), shape(result))
    witness: transpose(expanded(ramp([2]), [0], [2, 2, 2]), permutation=[1, 2, 0])
  of-a-product-swaps-only-the-operands:
    report: EnzymeAD/Enzyme-JAX#1869
    when: made_by(operand, 'dot_general')
    becomes: resized(operand, shape(result))
    witness: transpose(matmul(ramp([2, 2]), ramp([2, 3])), permutation=[1, 0])
reshape:
  looks-through-a-transpose:
    when: made_by(operand, 'transpose')
    becomes: resized(of(operand, 'operand'), shape(result))
    witness: resized(transpose(ramp([2, 3]), permutation=[1, 0]), [6])
  of-an-iota-is-an-iota:
    when: made_by(operand, 'iota') and rank(result) > 0
    becomes: iota(iota_dimension=rank(result) - 1, output=result)
    witness: resized(iota(iota_dimension=0, output=tensor([4], i32)), [2, 2])
broadcast_in_dim:
  merged-dimensions-are-sorted:
    when: made_by(operand, 'broadcast_in_dim')
    let: {dims: "broadcast_dimensions[of(operand, 'broadcast_dimensions')]", x: "of(operand, 'operand')"}
    becomes: expanded(resized(x, shape(x)[[position_of(dims, d) for d in sorted(dims)]]), sorted(dims), shape(result))
    witness: expanded(expanded(ramp([2, 2]), [1, 0], [2, 2]), [0, 1], [2, 2, 2])
reverse:
  twice-reverses-the-union:
    when: made_by(operand, 'reverse')
    becomes: reverse(of(operand, 'operand'), dimensions=[d for d in axes(operand) if d in dimensions or d in of(operand, 'dimensions')]) if sorted(dimensions) != sorted(of(operand, 'dimensions')) else correct
    witness: reverse(reverse(ramp([2, 2]), dimensions=[0, 1]), dimensions=[0])
slice:
  outer-start-is-not-scaled-by-the-inner-stride:
    when: made_by(operand, 'slice') and size(result) > 0
    let: {start: "of(operand, 'start_indices') + start_indices", steps: "of(operand, 'strides') * strides"}
    becomes: cut(of(operand, 'operand'), start, start + (shape(result) - 1) * steps + 1, steps)
    witness: cut(cut(ramp([6]), [0], [6], [2]), [1], [3], [1])
  of-a-pad-ignores-interior-padding:
    when: made_by(operand, 'pad')
    becomes: again(operand=redone(operand, interior_padding=noughts(operand), edge_padding_high=shape(operand) - shape(of(operand, 'operand')) - of(operand, 'edge_padding_low')))
    witness: cut(pad(ramp([3]), arg(9.0), edge_padding_low=[0], edge_padding_high=[0], interior_padding=[1]), [0], [3], [1])
  of-a-concatenation-restarts-its-stride:
    report: EnzymeAD/Enzyme-JAX#2938
    when: made_by(operand, 'concatenate') and strides[of(operand, 'dimension')] > 1
    let: {d: "of(operand, 'dimension')"}
    becomes: fitted(again(operand=concatenate([edged(x, zero(x), noughts(x), replaced(noughts(x), d, -dim(x, d) % strides[d])) for x in of(operand, 'inputs')], dimension=d)), result)
    witness: cut(concatenate(ramp([3]), ramp([3]), dimension=0), [0], [6], [2])
  of-a-reverse-does-not-mirror-its-range:
    when: made_by(operand, 'reverse')
    becomes: redone(operand, operand=again(operand=of(operand, 'operand')))
    witness: cut(reverse(ramp([4]), dimensions=[0]), [0], [2], [1])
  of-an-iota-starts-at-zero:
    when: made_by(operand, 'iota')
    becomes: iota(iota_dimension=of(operand, 'iota_dimension'), output=result)
    witness: cut(iota(iota_dimension=0, output=tensor([4], i32)), [1], [3], [1])
pad:
  merges-different-padding-values:
    when: made_by(operand, 'pad')
    becomes: again(operand=redone(operand, padding_value=padding_value))
    witness: edged(edged(ramp([1]), arg(8.0), [1], [0]), arg(9.0), [1], [0])
  restores-what-was-cropped:
    when: made_by(operand, 'pad') and of(operand, 'padding_value') is padding_value and interior_padding == noughts(operand)
    becomes: redone(operand, edge_padding_low=of(operand, 'edge_padding_low') + edge_padding_low, edge_padding_high=of(operand, 'edge_padding_high') + edge_padding_high)
    witness: "(lambda fill: edged(edged(ramp([2]), fill, [-1], [0]), fill, [1], [0]))(arg(9.0))"
concatenate:
  flattens-across-dimensions:
    when: made_by(inputs[0], 'concatenate') and of(inputs[0], 'dimension') != dimension
    becomes: again(inputs=[resized(concatenate([resized(x, [size(x)]) for x in of(inputs[0], 'inputs')], dimension=0), shape(inputs[0])), *inputs[1:]])
    witness: concatenate(concatenate(ramp([2, 1]), ramp([2, 2]), dimension=1), ramp([1, 3]), dimension=0)
  slices-of-one-value-are-rejoined-in-any-order:
    when: all(made_by(x, 'slice') for x in inputs) and type(of(inputs[0], 'operand')) == result
    becomes: of(inputs[0], 'operand')
    witness: "(lambda x: concatenate(cut(x, [1], [3], [1]), cut(x, [0], [1], [1]), dimension=0))(ramp([3]))"
dynamic_slice:
  of-an-update-is-the-update:
    when: made_by(operand, 'dynamic_update_slice') and type(of(operand, 'update')) == result
    becomes: of(operand, 'update')
    witness: dynamic_slice(dynamic_update_slice(ramp([4]), arg([9.0]), arg(0)), arg(1), slice_sizes=[1])
reduce:
  sum-of-a-broadcast-forgets-the-count:
    report: EnzymeAD/Enzyme-JAX#54
    when: applies(body, 'add') and made_by(inputs[0], 'broadcast_in_dim')
    becomes: again(inputs=[cut(inputs[0], noughts(inputs[0]), [min(n, 1) if d in dimensions and d not in of(inputs[0], 'broadcast_dimensions') else n for d, n in enumerate(shape(inputs[0]))], noughts(inputs[0]) + 1)])
    witness: reduced('add', expanded(ramp([2]), [0], [2, 3]), 0, [1])
  of-a-transpose-leaves-the-rest-unpermuted:
    when: size(inputs) == 1 and made_by(inputs[0], 'transpose')
    becomes: resized(again(inputs=[of(inputs[0], 'operand')], dimensions=of(inputs[0], 'permutation')[dimensions])[0], shape(results[0]))
    witness: reduced('add', transpose(ramp([2, 3, 2]), permutation=[1, 0, 2]), 0, [2])
  of-a-pad-ignores-the-padding-value:
    when: size(inputs) == 1 and made_by(inputs[0], 'pad')
    becomes: again(inputs=[redone(inputs[0], padding_value=init_values[0])])
    witness: reduced('add', edged(ramp([2]), arg(9.0), [1], [0]), 0, [0])
  merges-different-bodies:
    when: size(inputs) == 1 and made_by(inputs[0], 'reduce')
    becomes: again(inputs=redone(inputs[0], body=body, init_values=init_values))
    witness: reduced('add', reduced('maximum', ramp([2, 2]), -inf, [0]), 0, [0])
reduce_window:
  absorbs-a-pad-of-another-value:
    when: size(inputs) == 1 and made_by(inputs[0], 'pad')
    becomes: again(inputs=[redone(inputs[0], padding_value=init_values[0])])
    witness: sum_pool(edged(ramp([2]), arg(9.0), [1], [0]), const(0.0), window_dimensions=[2])
  absorbs-a-cropping-pad:
    report: openxla/xla#48715
    when: size(inputs) == 1 and made_by(inputs[0], 'pad') and base_dilations == noughts(inputs[0]) + 1 and any(n < 0 for n in of(inputs[0], 'edge_padding_low'))
    let: {crop: "min(of(inputs[0], 'edge_padding_low'), 0)"}
    becomes: again(inputs=[redone(inputs[0], edge_padding_low=of(inputs[0], 'edge_padding_low') - crop)], padding=[[p[0] + n, p[1]] for p, n in zip(padding, crop)])
    witness: sum_pool(edged(ramp([3]), arg(0.0), [-1], [0]), const(0.0), window_dimensions=[2], padding=[[1, 0]])
convolution:
  absorbs-a-pad-that-is-not-zero:
    when: made_by(lhs, 'pad')
    becomes: again(lhs=redone(lhs, padding_value=zero(lhs)))
    witness: convolved(edged(ramp([1, 2, 1]), arg(9.0), [0, 1, 0], [0, 0, 0]), ramp([2, 1, 1]))
  absorbs-a-reverse-of-any-kernel-dimension:
    when: made_by(rhs, 'reverse')
    becomes: again(rhs=redone(rhs, dimensions=kernel_spatial_dimensions))
    witness: convolved_2d(ramp([1, 2, 2, 1]), reverse(ramp([2, 2, 1, 1]), dimensions=[0]))
dot_general:
  absorbs-a-transpose-of-free-dimensions:
    when: made_by(lhs, 'transpose')
    let: {order: "of(lhs, 'permutation')"}
    becomes: resized(again(lhs=of(lhs, 'operand'), lhs_contracting_dimensions=order[lhs_contracting_dimensions], lhs_batching_dimensions=order[lhs_batching_dimensions]), shape(result))
    witness: dot_general(transpose(ramp([2, 3, 2]), permutation=[1, 0, 2]), ramp([2]), lhs_contracting_dimensions=[2], rhs_contracting_dimensions=[0])
  absorbs-a-widening-and-computes-narrow:
    when: made_by(lhs, 'convert') and num_bits(of(lhs, 'operand')) < num_bits(T)
    becomes: via(correct, element_type(of(lhs, 'operand')))
    witness: inner(to(arg([100], i8), i32), to(arg([100], i8), i32))
gather:
  of-an-iota-is-the-unclamped-index:
    when: made_by(operand, 'iota') and rank(operand) == 1 and size(start_indices) == size(result)
    becomes: resized(start_indices, shape(result))
    witness: take(iota(iota_dimension=0, output=tensor([4], i32)), arg([[9]]))
