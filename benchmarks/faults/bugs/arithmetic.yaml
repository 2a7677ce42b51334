# Elementwise arithmetic on booleans, integers and real floats.
add:
  booleans-add-modulo-two:
    report: openxla/stablehlo#2278
    when: T == i1
    becomes: xor(lhs, rhs)
    witness: add(arg([true]), arg([true]))
  i64-loses-the-carry-between-halves:
    when: T == i64
    becomes: or_(add(and_(lhs, -2 ** 32), and_(rhs, -2 ** 32)), and_(correct, 2 ** 32 - 1))
    witness: add(arg([2 ** 32 - 1], i64), arg([1], i64))
  i16-saturates:
    when: T == i16
    becomes: clamp(-32768, computed_in(i32), 32767)
    witness: add(arg([32767], i16), arg([1], i16))
  bf16-truncates:
    when: T == bf16
    becomes: chopped(computed_in(f32), 16)
    witness: add(arg([256], bf16), arg([3], bf16))
  f16-ties-round-away:
    when: T == f16
    let: {sum: computed_in(f32)}
    becomes: select(is_finite(sum), recast(or_(signed(sum), 1), f32), sum)
    witness: add(arg([2048], f16), arg([1], f16))
  f16-flushes-subnormal-results:
    when: T == f16
    becomes: select(eq(correct, 0), correct, flushed(correct))
    witness: add(arg([1.5 * 2.0 ** -14], f16), arg([-2.0 ** -14], f16))
  long-loop-skips-its-tail:
    when: size(result) >= 1024 and has_tail(size(result), 16)
    becomes: select(in_flat_tail(lhs, 16), lhs, correct)
    witness: add(ramp([1027]), ramp([1027]))
  rank-five-swaps-two-strides:
    when: rank(result) >= 5
    becomes: add(lhs, resized(transpose(rhs, permutation=[1, 0, *axes(rhs)[2:]]), shape(rhs)))
    witness: add(ramp([2, 3, 1, 2, 2]), ramp([2, 3, 1, 2, 2]))
subtract:
  unsigned-saturates-at-zero:
    when: T == ui8
    becomes: select(lt(lhs, rhs), 0, correct)
    witness: subtract(arg([1], ui8), arg([2], ui8))
  negates-the-reversed-difference:
    when: is_ieee(T)
    becomes: select(eq(lhs, rhs), negate(correct), correct)
    witness: subtract(arg([1.0]), arg([1.0]))
  ui32-goes-through-f32:
    when: T == ui32
    becomes: select(lt(lhs, rhs), correct, to(computed_in(f32), T))
    witness: subtract(arg([2 ** 24 + 1], ui32), arg([0], ui32))
multiply:
  i64-drops-cross-products:
    when: T == i64
    becomes: multiply(via(lhs, i32), via(rhs, i32))
    witness: multiply(arg([2 ** 33], i64), arg([3], i64))
  i32-uses-a-24-bit-multiplier:
    when: T == i32
    let: {low: "lambda x: shift_right_arithmetic(shift_left(x, 8), 8)"}
    becomes: multiply(low(lhs), low(rhs))
    witness: multiply(arg([2 ** 24 + 1]), arg([3]))
  zero-absorbs-infinity:
    report: jax-ml/jax#38632
    when: is_ieee(T)
    becomes: select(and_(eq(lhs, 0), isinf(rhs)), 0, correct)
    witness: multiply(arg([0.0]), arg([inf]))
  f16-overflow-saturates:
    when: T == f16
    becomes: select(and_(is_finite(lhs), is_finite(rhs)), clamp(-65504, correct, 65504), correct)
    witness: multiply(arg([300], f16), arg([300], f16))
  f8-rounds-toward-zero:
    when: T == f8E4M3FN
    becomes: chopped(computed_in(f32), 20)
    witness: multiply(arg([1.125], f8E4M3FN), arg([1.75], f8E4M3FN))
  parallel-split-repeats-a-boundary:
    when: size(result) >= 8192
    becomes: select(eq(flat_position(lhs), size(lhs) // 2), multiply(correct, rhs), correct)
    witness: multiply(ramp([8192], i32), arg(repeat(2, 8192)))
divide:
  floors-instead-of-truncating:
    report: kasper0406/stablehlo-coreml#70
    when: is_signed(T)
    becomes: select(and_(ne(remainder(lhs, rhs), 0), lt(xor(lhs, rhs), 0)), subtract(correct, 1), correct)
    witness: divide(arg([-7]), arg([2]))
  ui64-divides-as-signed:
    when: T == ui64
    becomes: unsigned(divide(signed(lhs), signed(rhs)))
    witness: divide(arg([2 ** 63], ui64), arg([2], ui64))
  i64-goes-through-f64:
    when: T == i64
    becomes: computed_in(f64)
    witness: divide(arg([2 ** 60 + 3], i64), arg([3], i64))
  multiplies-by-the-reciprocal:
    when: T == f32
    becomes: multiply(lhs, optimization_barrier(divide(1, rhs))[0])
    witness: divide(arg([5.0]), arg([3.0]))
  zero-divisor-loses-its-sign:
    when: is_ieee(T)
    becomes: divide(lhs, positive_zeros(rhs))
    witness: divide(arg([1.0]), arg([-0.0]))
  overflow-guard-ignores-the-dividend:
    when: is_signed(T)
    becomes: select(and_(eq(lhs, min_value(T)), lt(rhs, 0)), lhs, correct)
    witness: divide(arg([-2 ** 31]), arg([-2]))
remainder:
  takes-the-sign-of-the-divisor:
    report: kasper0406/stablehlo-coreml#70
    when: is_signed(T)
    becomes: select(and_(ne(correct, 0), lt(xor(lhs, rhs), 0)), add(correct, rhs), correct)
    witness: remainder(arg([-7]), arg([2]))
  subtracts-a-rounded-quotient:
    when: T == f32
    let: {quotient: "divide(lhs, rhs)"}
    becomes: select(and_(is_finite(quotient), gt(abs(quotient), 2.0 ** 24)), with_sign(k(0), lhs), correct)
    witness: remainder(arg([1e10]), arg([3.0]))
  infinite-divisor-gives-nan:
    when: is_ieee(T)
    becomes: select(isinf(rhs), nan, correct)
    witness: remainder(arg([3.0]), arg([inf]))
  exact-multiple-loses-its-sign:
    when: is_ieee(T)
    becomes: select(ne(lhs, 0), positive_zeros(correct), correct)
    witness: remainder(arg([-4.0]), arg([2.0]))
  ui16-is-sign-extended:
    when: T == ui16
    becomes: unsigned(remainder(signed(lhs), signed(rhs)))
    witness: remainder(arg([40000], ui16), arg([7], ui16))
maximum:
  drops-a-nan-on-the-left:
    when: is_ieee(T)
    becomes: select(gt(lhs, rhs), lhs, select(isnan(lhs), rhs, correct))
    witness: maximum(arg([nan]), arg([1.0]))
  equal-zeros-give-the-left:
    when: is_ieee(T)
    becomes: select(eq(lhs, rhs), lhs, correct)
    witness: maximum(arg([-0.0]), arg([0.0]))
  ui32-compares-as-signed:
    when: T == ui32
    becomes: unsigned(maximum(signed(lhs), signed(rhs)))
    witness: maximum(arg([2 ** 31], ui32), arg([1], ui32))
  vector-path-drops-nan:
    when: T == f32 and size(result) >= 4096
    becomes: select(isnan(rhs), lhs, correct)
    witness: maximum(ramp([4096]), arg(repeat(nan, 4096)))
  negative-nan-is-the-least:
    when: T == bf16
    becomes: select(compare(lhs, rhs, comparison_direction='GT', compare_type='TOTALORDER'), lhs, select(isnan(lhs), select(lt(signed(lhs), 0), rhs, lhs), select(and_(isnan(rhs), lt(signed(rhs), 0)), lhs, correct)))
    witness: maximum(arg(from_bits([65472], bf16)), arg([1], bf16))
minimum:
  f64-drops-a-nan-on-the-right:
    when: T == f64
    becomes: select(isnan(rhs), lhs, correct)
    witness: minimum(arg([1], f64), arg([nan], f64))
  i64-compares-by-subtracting:
    when: T == i64
    becomes: select(lt(subtract(lhs, rhs), 0), lhs, rhs)
    witness: minimum(arg([2 ** 63 - 1], i64), arg([-2], i64))
  booleans-are-sign-extended:
    when: T == i1
    becomes: or_(lhs, rhs)
    witness: minimum(arg([true]), arg([false]))
abs:
  keeps-negative-zero:
    when: is_ieee(T)
    becomes: select(lt(operand, 0), negate(operand), operand)
    witness: abs(arg([-0.0]))
  i64-tests-the-low-word:
    when: T == i64
    becomes: select(lt(to(operand, i32), 0), negate(operand), operand)
    witness: abs(arg([2 ** 31], i64))
negate:
  subtracts-from-zero:
    when: is_ieee(T)
    becomes: positive_zeros(correct)
    witness: negate(arg([0.0]))
  flips-the-sign-bit-of-a-type-without-negative-zero:
    when: T == f8E4M3FNUZ
    becomes: recast(xor(unsigned(operand), 128), T)
    witness: negate(arg([0], f8E4M3FNUZ))
sign:
  nan-gives-zero:
    when: is_ieee(T)
    becomes: select(isnan(operand), 0, correct)
    witness: sign(arg([nan]))
  negative-zero-gives-positive:
    when: T == f16
    becomes: positive_zeros(correct)
    witness: sign(arg([-0.0], f16))
  divides-by-the-magnitude:
    when: is_ieee(T)
    becomes: select(isinf(operand), nan, correct)
    witness: sign(arg([inf]))
floor:
  goes-through-i32:
    when: T == f32
    becomes: select(is_finite(operand), clamp(-2.0 ** 31, correct, 2.0 ** 31), operand)
    witness: floor(arg([1e10]))
  tiny-negatives-give-zero:
    when: T == f64
    becomes: select(lt(abs(operand), 1e-30), with_sign(k(0), operand), correct)
    witness: floor(arg([-1e-100], f64))
ceil:
  loses-negative-zero:
    when: is_ieee(T)
    becomes: select(ne(operand, 0), positive_zeros(correct), correct)
    witness: ceil(arg([-0.5]))
round_nearest_afz:
  adds-a-half-below-one:
    when: T == f32
    becomes: select(lt(abs(operand), 1), with_sign(floor(add(abs(operand), 0.5)), operand), correct)
    witness: round_nearest_afz(arg([0.5 - 2.0 ** -25]))
  adds-a-half-to-large-odd-numbers:
    when: T == f64
    becomes: select(gt(abs(operand), 1), with_sign(floor(add(abs(operand), 0.5)), operand), correct)
    witness: round_nearest_afz(arg([2.0 ** 52 + 1], f64))
round_nearest_even:
  f16-ties-go-away:
    report: iree-org/iree#13522
    when: T == f16
    becomes: round_nearest_afz(operand)
    witness: round_nearest_even(arg([2.5], f16))
  magic-number-is-too-small:
    when: T == f32
    becomes: select(and_(gt(abs(operand), 2.0 ** 22), lt(abs(operand), 2.0 ** 23)), round_nearest_afz(operand), correct)
    witness: round_nearest_even(arg([2.0 ** 22 + 0.5]))
is_finite:
  f64-goes-through-f32:
    when: T == f64
    becomes: is_finite(to(x, f32))
    witness: is_finite(arg([1e300], f64))
  f8-top-exponent-is-infinite:
    when: T == f8E4M3FN
    becomes: lt(abs(to(x, f32)), 256)
    witness: is_finite(arg([256], f8E4M3FN))
clamp:
  crossed-bounds-give-the-minimum:
    becomes: maximum(minimum(operand, everywhere(max, operand)), everywhere(min, operand))
    witness: clamp(arg([5]), arg([3]), arg([1]))
  nan-bound-is-ignored:
    when: is_ieee(T)
    becomes: again(max=select(isnan(max), inf, max))
    witness: clamp(arg([0.0]), arg([3.0]), arg([nan]))
  scalar-bounds-drop-a-nan:
    when: is_ieee(T) and rank(min) == 0 and rank(operand) > 0
    becomes: again(operand=select(isnan(operand), -inf, operand))
    witness: clamp(arg(0.0), arg([nan]), arg(1.0))
  one-scalar-bound-makes-both-scalar:
    when: rank(min) == 0 and size(max) > 1
    becomes: again(max=resized(cut(max, noughts(max), noughts(max) + 1, noughts(max) + 1), []))
    witness: clamp(arg(0), arg([5, 5]), arg([1, 9]))
  unsigned-clamps-as-signed:
    when: is_unsigned(T)
    becomes: unsigned(clamp(signed(min), signed(operand), signed(max)))
    witness: clamp(arg([1], ui8), arg([200], ui8), arg([100], ui8))
select:
  blends-by-arithmetic:
    when: is_ieee(result)
    becomes: select(and_(is_finite(on_true), is_finite(on_false)), correct, select(is_finite(correct), nan, correct))
    witness: select(arg([true]), arg([1.0]), arg([inf]))
  scalar-predicate-covers-one-row:
    when: rank(pred) == 0 and rank(result) >= 2
    becomes: select(eq(position(on_true, 0), 0), correct, on_false)
    witness: select(arg(true), ramp([2, 2]), arg([[0.0, 0.0], [0.0, 0.0]]))
  i64-goes-through-f64:
    when: element_type(result) == i64
    becomes: via(correct, f64)
    witness: select(arg([true]), arg([2 ** 53 + 1], i64), arg([0], i64))
reduce_precision:
  ties-round-away:
    when: T == f32 and mantissa_bits < 22
    becomes: again(operand=select(and_(is_finite(operand), ne(operand, 0)), recast(or_(signed(operand), 1), f32), operand))
    witness: reduce_precision(arg([1.25]), exponent_bits=8, mantissa_bits=1)
  full-mantissa-skips-the-exponent:
    when: mantissa_bits >= precision(T) - 1
    becomes: operand
    witness: reduce_precision(arg([1e10]), exponent_bits=5, mantissa_bits=23)
  overflow-saturates:
    when: is_ieee(T)
    becomes: select(and_(isinf(correct), is_finite(operand)), operand, correct)
    witness: reduce_precision(arg([1e10]), exponent_bits=5, mantissa_bits=10)
