# Reductions, windows and sorting.
reduce:
  maximum-starts-from-zero:
    when: applies(body, 'maximum') and T == f16
    becomes: maximum(correct[0], 0)
    witness: reduced('maximum', arg([-2, -1], f16), -inf, [0])
  maximum-starts-from-the-lowest-finite-value:
    when: applies(body, 'maximum') and is_ieee(T) and size(inputs[0]) > 0
    becomes: maximum(correct[0], min_value(T))
    witness: reduced('maximum', arg([-inf, -inf]), -inf, [0])
  minimum-drops-nan:
    report: openxla/xla#21461
    when: applies(body, 'minimum') and is_ieee(T)
    becomes: again(inputs=[select(isnan(inputs[0]), inf, inputs[0])])
    witness: reduced('minimum', arg([1.0, nan]), inf, [0])
  vectorized-maximum-drops-nan:
    report: openxla/xla#21461
    when: applies(body, 'maximum') and T == f32 and product(dim(inputs[0], dimensions)) >= 64
    becomes: again(inputs=[select(isnan(inputs[0]), -inf, inputs[0])])
    witness: reduced('maximum', arg([nan, *repeat(1.0, 63)]), -inf, [0])
  maximum-ignores-its-init:
    when: applies(body, 'maximum') and size(inputs[0]) > 0 and T == i32
    becomes: again(init_values=[const(-2 ** 31)])
    witness: reduced('maximum', arg([1, 2]), 9, [0])
  empty-gives-zero:
    when: size(inputs) == 1 and size(inputs[0]) == 0
    becomes: k(0)
    witness: reduced('multiply', ramp([0]), 1, [0])
  tail-is-padded-with-zeros:
    report: tenstorrent/tt-metal#7571
    when: applies(body, 'minimum') and has_tail(product(dim(inputs[0], dimensions)), 32)
    becomes: minimum(correct[0], 0)
    witness: reduced('minimum', ramp([33]), inf, [0])
  long-sum-drops-its-tail:
    when: applies(body, 'add') and size(dimensions) == 1 and has_tail(dim(inputs[0], dimensions[0]), 1024)
    becomes: again(inputs=[select(in_tail(inputs[0], dimensions[0], 1024), 0, inputs[0])])
    witness: reduced('add', ramp([1025], i32), 0, [0])
  column-kernel-skips-trailing-columns:
    when: size(inputs) == 1 and rank(inputs[0]) == 2 and dimensions == [0] and has_tail(dim(inputs[0], 1), 16)
    becomes: select(in_tail(correct[0], 0, 16), everywhere(to(init_values[0], R), correct[0]), correct[0])
    witness: reduced('add', ramp([2, 17]), 0, [0])
  integer-sum-accumulates-in-f32:
    when: applies(body, 'add') and T == i32
    becomes: via(correct[0], f32)
    witness: reduced('add', arg([2 ** 24, 1]), 0, [0])
  f64-sum-accumulates-in-f32:
    when: applies(body, 'add') and T == f64
    becomes: via(correct[0], f32)
    witness: reduced('add', arg([0.1, 1], f64), 0, [0])
  unsigned-maximum-is-signed:
    when: applies(body, 'maximum') and T == ui32
    becomes: unsigned(reduced('maximum', signed(inputs[0]), 0, dimensions))
    witness: reduced('maximum', arg([2 ** 31, 1], ui32), 0, [0])
  integer-or-is-logical:
    when: applies(body, 'or') and is_integer(T)
    becomes: ne(correct[0], 0)
    witness: reduced('or', arg([2, 4]), 0, [0])
  product-goes-through-logarithms:
    when: applies(body, 'multiply') and is_ieee(T)
    becomes: abs(correct[0])
    witness: reduced('multiply', arg([-2.0, 4.0]), 1, [0])
  separated-dimensions-are-taken-as-adjacent:
    when: size(dimensions) == 2 and max(dimensions) - min(dimensions) == 2
    let: {order: "replaced(replaced(axes(inputs[0]), max(dimensions), max(dimensions) - 1), max(dimensions) - 1, max(dimensions))"}
    becomes: again(inputs=[resized(x, shape(x)[order]) for x in inputs], dimensions=[min(dimensions), min(dimensions) + 1])
    witness: reduced('add', ramp([2, 3, 4]), 0, [0, 2])
  body-arguments-are-swapped:
    when: size(inputs) == 1 and size(op_names(body)) > 1
    becomes: again(body=flipped_body(body))
    witness: "reduce(arg([1, 2]), const(0), dimensions=[0], body=region([i32, i32], lambda v: select(ne(v[1], 0), v[1], v[0])))"
  argmax-ties-take-the-last:
    report: jax-ml/jax#24281
    when: size(inputs) == 2 and is_signed(inputs[1]) and 'compare' in op_names(body) and size(inputs[0]) > 0
    let: {found: "again(inputs=[inputs[0], negate(inputs[1])])"}
    becomes: "[correct[0], select(eq(found[1], everywhere(init_values[1], found[1])), found[1], negate(found[1]))]"
    witness: reduce(arg([5.0, 5.0]), arg([1, 2]), const(-inf), const(identity_of(named('argmax', [f32, i32]), 1)), dimensions=[0], body=named('argmax', [f32, i32]))
reduce_window:
  padding-is-zero-not-the-init:
    when: applies(body, 'maximum') and base_dilations == noughts(inputs[0]) + 1
    becomes: again(inputs=[edged(inputs[0], zero(inputs[0]), column(padding, 0), column(padding, 1))], padding=padding * 0)
    witness: max_pool(arg([-3.0, -2.0]), const(-inf), window_dimensions=[2], padding=[[1, 0]])
  dilation-holes-are-zero:
    when: applies(body, 'minimum') and any(d > 1 for d in base_dilations)
    becomes: again(inputs=[pad(inputs[0], zero(inputs[0]), edge_padding_low=noughts(inputs[0]), edge_padding_high=noughts(inputs[0]), interior_padding=base_dilations - 1)], base_dilations=noughts(inputs[0]) + 1)
    witness: min_pool(ramp([2]), const(inf), window_dimensions=[2], base_dilations=[2])
  window-dilation-is-ignored-with-strides:
    when: size(inputs) == 1 and any(d > 1 and s > 1 for d, s in zip(window_dilations, window_strides))
    becomes: fitted(again(window_dilations=noughts(inputs[0]) + 1)[0], results[0])
    witness: sum_pool(ramp([5]), const(0.0), window_dimensions=[2], window_dilations=[2], window_strides=[2])
  uneven-padding-is-mirrored:
    when: column(padding, 0) != column(padding, 1) and flatten(padding) >= 0
    becomes: again(padding=[backwards(pair) for pair in padding])
    witness: sum_pool(ramp([3]), const(0.0), window_dimensions=[2], padding=[[1, 0]])
  unit-window-ignores-strides:
    report: openxla/xla#48875
    when: size(inputs) == 1 and product(window_dimensions) == 1
    becomes: fitted(again(window_strides=window_dimensions)[0], results[0])
    witness: sum_pool(ramp([4]), const(0.0), window_dimensions=[1], window_strides=[2])
  negative-padding-is-ignored:
    report: openxla/xla#48719
    when: size(inputs) == 1 and any(n < 0 for n in column(padding, 0))
    becomes: fitted(again(padding=max(padding, 0))[0], results[0])
    witness: sum_pool(ramp([4]), const(0.0), window_dimensions=[2], padding=[[-1, 0]])
  reverse-scan-runs-forward:
    when: any(n > 2 and w == n and p == [0, n - 1] for n, w, p in zip(shape(inputs[0]), window_dimensions, padding))
    becomes: again(padding=[backwards(pair) for pair in padding])
    witness: sum_pool(ramp([4]), const(0.0), window_dimensions=[4], padding=[[0, 3]])
  long-scan-loses-its-carry:
    when: applies(body, 'add') and any(n > 128 and w == n and p == [n - 1, 0] for n, w, p in zip(shape(inputs[0]), window_dimensions, padding))
    becomes: again(window_dimensions=min(window_dimensions, 128), padding=min(padding, 127))
    witness: integer_pool(ramp([130], i32), const(0), window_dimensions=[130], padding=[[129, 0]])
  max-pool-drops-nan:
    when: applies(body, 'maximum') and is_ieee(T)
    becomes: again(inputs=[select(isnan(inputs[0]), -inf, inputs[0])])
    witness: max_pool(arg([1.0, nan]), const(-inf), window_dimensions=[2])
  pooling-skips-trailing-channels:
    when: size(inputs) == 1 and rank(inputs[0]) == 4 and window_dimensions[3] == 1 and has_tail(dim(results[0], 3), 8)
    becomes: select(in_tail(correct[0], 3, 8), 0, correct[0])
    witness: sum_pool(ramp([1, 2, 2, 9]), const(0.0), window_dimensions=[1, 2, 2, 1])
select_and_scatter:
  ties-select-the-last:
    becomes: "again(select=region(input_types(select), lambda v: not_(inlined(select, backwards(v))[0])))"
    witness: unpool(arg([5.0, 5.0]), arg([1.0]), const(0.0))
  overlapping-windows-overwrite:
    when: applies(scatter, 'add')
    becomes: again(scatter=second(R))
    witness: unpool(arg([1.0, 5.0, 1.0]), arg([1.0, 2.0]), const(0.0))
  padding-can-be-selected:
    when: any(n > 0 for n in flatten(padding)) and flatten(padding) >= 0
    becomes: edged(again(operand=edged(operand, zero(operand), column(padding, 0), column(padding, 1)), padding=padding * 0), zero(result), -column(padding, 0), -column(padding, 1))
    witness: unpool(arg([-5.0]), arg([1.0]), const(0.0), padding=[[1, 0]])
  always-selects-the-maximum:
    when: applies(select, 'compare')
    becomes: again(select=ordering(ge, [T]))
    witness: unpool(arg([1.0, 5.0]), arg([1.0]), const(0.0), select=ordering(le, [f32]))
  ignores-its-init:
    becomes: again(init_value=zero(init_value))
    witness: unpool(arg([1.0, 5.0]), arg([1.0]), const(7.0), scatter=binary('maximum', f32))
sort:
  long-stable-sort-is-unstable:
    when: is_stable and shape(inputs[0])[dimension] > 16
    becomes: again(inputs=[reverse(x, dimensions=[dimension % rank(x)]) for x in inputs])
    witness: sort(arg(repeat(1, 17)), ramp([17], i32), is_stable=true, comparator=ordering(lt, [i32, i32]))
  descending-reverses-an-ascending-sort:
    when: is_stable and applies(comparator, 'compare') and directions(comparator) == ['GT']
    becomes: "[reverse(x, dimensions=[dimension % rank(x)]) for x in again(comparator=ordering(lt, element_type(inputs)))]"
    witness: sort(arg([1, 1]), ramp([2], i32), is_stable=true, comparator=ordering(gt, [i32, i32]))
  negative-dimension-means-the-last:
    when: dimension < -1
    becomes: again(dimension=-1)
    witness: sort(arg([[2, 1], [0, 3]]), dimension=-2, comparator=ordering(lt, [i32]))
  second-key-is-ignored:
    when: size(directions(comparator)) > 1 and size(inputs) > 1
    becomes: again(comparator=ordering(lt, element_type(inputs)), is_stable=true)
    witness: "sort(arg([1, 1]), arg([2, 1]), comparator=region(repeat(i32, 4), lambda v: or_(lt(v[0], v[1]), and_(eq(v[0], v[1]), lt(v[2], v[3])))))"
  radix-sort-splits-the-zeros:
    when: is_stable and is_ieee(T) and directions(comparator) == ['LT']
    becomes: "again(comparator=ordering(lambda x, y: compare(x, y, comparison_direction='LT', compare_type='TOTALORDER'), element_type(inputs)))"
    witness: sort(arg([0.0, -0.0]), ramp([2], i32), is_stable=true, comparator=ordering(lt, [f32, i32]))
  unsigned-keys-are-signed:
    when: T == ui32 and directions(comparator) == ['LT']
    becomes: "again(comparator=ordering(lambda x, y: lt(signed(x), signed(y)), element_type(inputs)))"
    witness: sort(arg([2 ** 31, 1], ui32), comparator=ordering(lt, [ui32]))
  i64-keys-go-through-f64:
    when: T == i64 and directions(comparator) == ['LT']
    becomes: "again(comparator=ordering(lambda x, y: lt(to(x, f64), to(y, f64)), element_type(inputs)), is_stable=true)"
    witness: sort(arg([2 ** 60 + 1, 2 ** 60], i64), comparator=ordering(lt, [i64]))
  bitonic-padding-displaces-infinity:
    when: T == f32 and not is_power_of_two(shape(inputs[0])[dimension])
    becomes: "[select(eq(correct[0], inf), max_value(T), correct[0]), *correct[1:]]"
    witness: sort(arg([inf, 1.0, 2.0]), comparator=ordering(lt, [f32]))
  third-operand-is-not-permuted:
    when: size(inputs) > 2
    becomes: "[*correct[:2], *inputs[2:]]"
    witness: sort(arg([2, 1]), arg([2, 1]), arg([2, 1]), comparator=ordering(lt, [i32, i32, i32]))
  key-is-always-the-first-operand:
    when: size(inputs) > 1 and directions(comparator) == ['LT']
    becomes: "again(comparator=ordering(lambda x, y: compare(x, y, comparison_direction='LT', compare_type='TOTALORDER') if is_float(x) and compare_types(comparator) == ['TOTALORDER'] else lt(x, y), element_type(inputs)))"
    witness: "sort(arg([1, 2]), arg([2, 1]), comparator=region(repeat(i32, 4), lambda v: lt(v[2], v[3])))"
  blocks-are-not-merged:
    when: size(inputs) == 1 and shape(inputs[0])[dimension] > 1024
    let: {d: "dimension % rank(inputs[0])"}
    becomes: concatenate(again(inputs=[cut_along(inputs[0], d, 0, 1024)]), again(inputs=[cut_along(inputs[0], d, 1024, dim(inputs[0], d))]), dimension=d)
    witness: sort(ramp([1025], i32), comparator=ordering(gt, [i32]))
