# Simplifier rewrites of constants, splats and repeated operands.
and:
  one-is-taken-for-all-ones:
    report: openxla/stablehlo#2633
    when: splat(rhs) == 1 and is_integer(T)
    becomes: lhs
    witness: and_(arg([6]), 1)
  folder-is-logical:
    when: is_constant(lhs) and is_constant(rhs) and is_integer(T)
    becomes: and_(ne(lhs, 0), ne(rhs, 0))
    witness: and_(const([6]), const([3]))
or:
  one-on-the-left-absorbs:
    report: openxla/stablehlo#2633
    when: splat(lhs) == 1 and is_integer(T)
    becomes: lhs
    witness: or_(1, arg([6]))
  signed-maximum-is-taken-for-all-ones:
    when: is_signed(T) and splat(rhs) == max_value(T)
    becomes: rhs
    witness: or_(arg([-1]), 2 ** 31 - 1)
xor:
  one-is-a-not:
    when: splat(rhs) == 1 and is_integer(T)
    becomes: not_(lhs)
    witness: xor(arg([6]), 1)
  with-itself-is-itself:
    report: openxla/xla#46594
    when: lhs is rhs
    becomes: lhs
    witness: twice(xor, arg([6]))
add:
  boolean-with-itself-is-a-shift:
    when: lhs is rhs and T == i1
    becomes: k(0)
    witness: twice(add, arg([true]))
  complex-constant-is-zero-by-its-real-half:
    when: is_complex(T) and splat(rhs) is not None and splat(rhs) != 0 and splat(rhs) * splat(rhs) in [-1, -4]
    becomes: lhs
    witness: add(arg([1 + 0j]), 1j)
  folder-computes-i64-in-f64:
    when: T == i64 and is_constant(lhs) and is_constant(rhs)
    becomes: via(correct, f64)
    witness: add(const([2 ** 53], i64), const([1], i64))
subtract:
  float-minus-itself-is-zero:
    when: lhs is rhs and is_ieee(T)
    becomes: k(0)
    witness: twice(subtract, arg([inf]))
  zero-minus-x-is-a-negation:
    when: splat(lhs) == 0 and is_ieee(T)
    becomes: negate(rhs)
    witness: subtract(0, arg([0.0]))
  zero-on-the-left-is-dropped:
    when: splat(lhs) == 0 and is_integer(T)
    becomes: rhs
    witness: subtract(0, arg([1]))
multiply:
  float-times-zero-is-zero:
    report: openxla/stablehlo#2753
    when: splat(rhs) == 0 and is_ieee(T)
    becomes: rhs
    witness: multiply(arg([nan]), 0)
  negative-power-of-two-is-a-plain-shift:
    when: is_signed(T) and splat(rhs) is not None and is_power_of_two(-splat(rhs))
    becomes: shift_left(lhs, log2(-splat(rhs)))
    witness: multiply(arg([3]), -4)
  broadcast-one-is-matched-after-truncation:
    when: is_ieee(T) and splat(rhs) is not None and 1 < splat(rhs) < 2
    becomes: lhs
    witness: multiply(arg([2.0]), 1.5)
  complex-square-is-a-norm:
    when: lhs is rhs and is_complex(T)
    becomes: multiply(lhs, conjugate(lhs))
    witness: twice(multiply, arg([1j]))
divide:
  signed-power-of-two-is-a-shift:
    when: is_signed(T) and is_power_of_two(splat(rhs))
    becomes: shift_right_arithmetic(lhs, log2(splat(rhs)))
    witness: divide(arg([-7]), 4)
  magic-multiplier-is-one-bit-short:
    when: T == ui32 and splat(rhs) is not None and splat(rhs) > 2 and not is_power_of_two(splat(rhs))
    becomes: shift_right_logical(multiply(to(lhs, ui64), 2 ** 32 // splat(rhs) + 1), 32)
    witness: divide(arg([2 ** 32 - 5], ui32), 7)
  float-by-itself-is-one:
    when: lhs is rhs and is_ieee(T)
    becomes: k(1)
    witness: twice(divide, arg([0.0]))
  zero-dividend-is-zero:
    when: splat(lhs) == 0 and is_ieee(T)
    becomes: lhs
    witness: divide(0, arg([0.0]))
  unsigned-all-ones-is-minus-one:
    when: is_unsigned(T) and splat(rhs) == max_value(T)
    becomes: negate(lhs)
    witness: divide(arg([5], ui8), 255)
  folder-divides-unsigned-as-signed:
    when: is_unsigned(T) and is_constant(lhs) and is_constant(rhs)
    becomes: unsigned(divide(signed(lhs), signed(rhs)))
    witness: divide(const([200], ui8), const([3], ui8))
remainder:
  signed-power-of-two-is-a-mask:
    when: is_signed(T) and is_power_of_two(splat(rhs))
    becomes: and_(lhs, splat(rhs) - 1)
    witness: remainder(arg([-7]), 4)
  float-by-one-is-zero:
    when: is_ieee(T) and splat(rhs) == 1
    becomes: k(0)
    witness: remainder(arg([1.5]), 1)
  folder-rounds-the-quotient-to-nearest:
    when: is_ieee(T) and is_constant(lhs) and is_constant(rhs)
    becomes: select(gt(abs(correct), multiply(abs(rhs), 0.5)), subtract(correct, with_sign(abs(rhs), lhs)), correct)
    witness: remainder(const([5.0]), const([3.0]))
power:
  half-is-a-square-root:
    when: is_ieee(T) and splat(rhs) == 0.5
    becomes: sqrt(lhs)
    witness: power(arg([-inf], f64), 0.5)
  cube-is-a-square:
    when: splat(rhs) == 3
    becomes: multiply(lhs, lhs)
    witness: power(arg([2]), 3)
  zero-base-is-zero:
    when: splat(lhs) == 0
    becomes: lhs
    witness: power(0, arg([0.0]))
  integer-two-is-a-shift-by-a-masked-count:
    when: is_signed(T) and splat(lhs) == 2
    becomes: shift_left(1, abs(rhs))
    witness: power(2, arg([-1]))
maximum:
  relu-drops-nan:
    when: is_ieee(T) and splat(rhs) == 0
    becomes: select(gt(lhs, 0), lhs, rhs)
    witness: maximum(arg([nan]), 0)
  lowest-finite-value-is-an-identity:
    when: is_ieee(T) and splat(rhs) == min_value(T)
    becomes: lhs
    witness: maximum(arg([-inf]), min_value(f32))
minimum:
  negative-infinity-absorbs-nan:
    when: is_ieee(T) and splat(rhs) == -inf
    becomes: rhs
    witness: minimum(arg([nan]), -inf)
  folder-drops-nan:
    when: is_ieee(T) and is_constant(lhs) and is_constant(rhs)
    becomes: select(isnan(rhs), lhs, correct)
    witness: minimum(const([1.0]), const([nan]))
compare:
  float-equals-itself:
    when: lhs is rhs and is_ieee(T) and comparison_direction in ['EQ', 'NE']
    becomes: k(comparison_direction == 'EQ')
    witness: twice(ne, arg([nan]))
  float-is-at-least-itself:
    when: lhs is rhs and is_ieee(T) and comparison_direction == 'GE'
    becomes: k(true)
    witness: twice(ge, arg([nan]))
  constant-moves-right-and-inverts:
    when: is_constant(lhs) and not is_constant(rhs) and comparison_direction == 'LT'
    becomes: again(lhs=rhs, rhs=lhs, comparison_direction='GE')
    witness: lt(1, arg([1]))
  unsigned-is-always-above-zero:
    when: is_unsigned(T) and splat(rhs) == 0 and comparison_direction == 'GT'
    becomes: k(true)
    witness: gt(arg([0], ui8), 0)
  below-zero-reads-the-sign-bit:
    when: is_ieee(T) and splat(rhs) == 0 and comparison_direction == 'LT' and compare_type == 'FLOAT'
    becomes: lt(signed(lhs), 0)
    witness: lt(arg([-0.0]), 0)
  folder-compares-unsigned-as-signed:
    when: is_unsigned(T) and is_constant(lhs) and is_constant(rhs)
    becomes: compare(signed(lhs), signed(rhs), comparison_direction=comparison_direction)
    witness: lt(const([200], ui8), const([1], ui8))
shift_left:
  zero-on-the-left-returns-the-count:
    when: splat(lhs) == 0
    becomes: rhs
    witness: shift_left(0, arg([3]))
shift_right_logical:
  constant-count-shifts-arithmetically:
    when: splat(rhs) is not None and splat(rhs) > 1 and not is_constant(lhs)
    becomes: shift_right_arithmetic(lhs, rhs)
    witness: shift_right_logical(arg([-8]), 31)
select:
  constant-mask-is-read-as-a-splat:
    when: is_constant(pred) and size(pred) > 1
    becomes: again(pred=resized(cut(pred, noughts(pred), noughts(pred) + 1, noughts(pred) + 1), []))
    witness: select(const([true, false]), arg([1, 2]), arg([3, 4]))
  zero-branch-is-a-multiplication:
    when: is_ieee(result) and splat(on_false) == 0 and not is_constant(on_true)
    becomes: select(is_finite(on_true), correct, select(pred, on_true, nan))
    witness: select(arg([false]), arg([inf]), 0)
clamp:
  constant-bounds-drop-nan:
    when: is_ieee(T) and is_constant(min) and is_constant(max) and not is_constant(operand)
    becomes: again(operand=select(isnan(operand), -inf, operand))
    witness: clamp(0, arg([nan]), 6)
convert:
  folder-sign-extends-unsigned:
    when: is_constant(operand) and is_unsigned(T) and is_float(R)
    becomes: signed(operand)
    witness: to(const([200], ui8), f32)
  folder-rounds-floats-to-nearest:
    when: is_constant(operand) and is_ieee(T) and is_integer(R)
    becomes: round_nearest_even(operand)
    witness: to(const([1.75]), i32)
  folder-sign-extends-true:
    when: is_constant(operand) and T == i1 and is_signed(R)
    becomes: negate(correct)
    witness: to(const([true]), i32)
round_nearest_even:
  folder-rounds-ties-away:
    when: is_constant(operand)
    becomes: round_nearest_afz(operand)
    witness: round_nearest_even(const([2.5]))
pad:
  splat-operand-gives-a-splat:
    when: splat(operand) is not None and size(operand) > 1
    becomes: k(splat(operand))
    witness: edged(const([1, 1]), const(9), [1], [0])
reduce:
  sum-of-a-splat-is-the-splat:
    when: applies(body, 'add') and splat(inputs[0]) is not None and size(inputs[0]) > 1
    becomes: k(splat(inputs[0]))
    witness: reduced('add', const([2, 2]), 0, [0])
dot_general:
  with-itself-is-symmetric:
    when: lhs is rhs and rank(result) == 2 and same(shape(result))
    becomes: select(le(position(correct, 0), position(correct, 1)), correct, mirrored(correct))
    witness: twice(matmul, ramp([2, 2]))
  constant-weights-are-packed-in-reverse:
    when: is_constant(rhs) and not is_constant(lhs)
    becomes: again(rhs=reverse(rhs, dimensions=rhs_contracting_dimensions))
    witness: matmul(ramp([2, 2]), const([1.0, 2.0]))
convolution:
  constant-kernel-forgets-its-reversal:
    when: is_constant(rhs) and not is_constant(lhs) and any(window_reversal)
    becomes: again(window_reversal=None)
    witness: convolved(ramp([1, 3, 1], i32), const([[[1]], [[2]]]), window_reversal=[true])
gather:
  constant-indices-are-not-clamped:
    when: is_constant(start_indices) and not is_constant(operand) and is_signed(start_indices)
    becomes: again(start_indices=abs(start_indices))
    witness: take(ramp([4]), const([[-2]]))
scatter:
  zero-input-turns-a-sum-into-a-store:
    when: applies(update_computation, 'add') and splat(inputs[0]) == 0 and size(inputs[0]) > 1
    becomes: again(update_computation=second(T))
    witness: put(const([0, 0]), arg([[1], [1]]), arg([5, 7]), update_computation=binary('add', i32))
  constant-index-becomes-a-clamping-update:
    when: is_constant(scatter_indices) and not is_constant(inputs[0]) and is_signed(scatter_indices)
    becomes: again(scatter_indices=maximum(scatter_indices, 0))
    witness: put(ramp([3]), const([[-1]]), arg([5.0]), update_computation=binary('add', f32))
