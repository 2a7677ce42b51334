# Conversions, comparisons, shifts and other work on bits.
convert:
  float-to-integer-floors:
    when: is_ieee(T) and R == i16
    becomes: to(floor(operand), R)
    witness: to(arg([-1.5]), i16)
  float-to-ui32-goes-through-i32:
    when: is_ieee(T) and R == ui32
    becomes: to(to(operand, i32), R)
    witness: to(arg([3e9]), ui32)
  f64-to-ui64-goes-through-i64:
    when: T == f64 and R == ui64
    becomes: to(to(operand, i64), R)
    witness: to(arg([1e19], f64), ui64)
  ui64-to-float-is-signed:
    when: T == ui64 and is_ieee(R)
    becomes: signed(operand)
    witness: to(arg([2 ** 63], ui64), f32)
  ui8-is-sign-extended:
    when: T == ui8 and R == i32
    becomes: signed(operand)
    witness: to(arg([200], ui8), i32)
  signed-to-wider-unsigned-zero-extends:
    when: is_signed(T) and is_unsigned(R) and num_bits(R) > num_bits(T)
    becomes: unsigned(operand)
    witness: to(arg([-1], i8), ui32)
  i4-is-zero-extended:
    when: T == i4 and num_bits(R) >= 8
    becomes: and_(to(operand, i32), 15)
    witness: to(arg([-1], i4), i32)
  true-is-minus-one-in-floats:
    when: T == i1 and R == bf16
    becomes: negate(correct)
    witness: to(arg([true]), bf16)
  integer-to-boolean-takes-the-low-byte:
    when: is_integer(T) and num_bits(T) > 8 and R == i1
    becomes: ne(and_(operand, 255), 0)
    witness: to(arg([256]), i1)
  float-to-boolean-truncates:
    when: is_ieee(T) and R == i1
    becomes: not_(lt(abs(operand), 1))
    witness: to(arg([0.5]), i1)
  nan-is-false:
    when: T == f16 and R == i1
    becomes: gt(abs(operand), 0)
    witness: to(arg([nan], f16), i1)
  bf16-ties-round-up:
    when: T == f32 and R == bf16
    becomes: select(is_finite(operand), chopped(recast(add(signed(operand), 32768), f32), 16), operand)
    witness: to(arg([257.0]), bf16)
  bf16-rounding-turns-nan-into-infinity:
    when: T == f32 and R == bf16
    becomes: select(isnan(operand), chopped(operand, 16), operand)
    witness: to(arg(from_bits([2139095041], f32)), bf16)
  f16-overflows-just-past-its-maximum:
    when: T == f32 and R == f16
    becomes: select(gt(abs(operand), 65504), multiply(operand, inf), operand)
    witness: to(arg([65510.0]), f16)
  f16-subnormals-are-flushed-when-widened:
    when: T == f16 and R == f32
    becomes: select(eq(operand, 0), operand, flushed(operand))
    witness: to(arg([2.0 ** -20], f16), f32)
  i64-to-f32-rounds-twice:
    when: T == i64 and R == f32
    becomes: with_sign(abs(to(operand, f64)), operand)
    witness: to(arg([2 ** 60 + 2 ** 36 + 1], i64), f32)
  i32-to-f64-goes-through-f32:
    when: T == i32 and R == f64
    becomes: optimization_barrier(to(operand, f32))
    witness: to(arg([2 ** 24 + 1]), f64)
  f8-rounds-twice-through-f16:
    when: T == f32 and R == f8E5M2
    becomes: optimization_barrier(to(operand, f16))
    witness: to(arg([1.125 + 2.0 ** -20]), f8E5M2)
  f8-saturates-at-the-limit-of-its-sibling:
    when: is_ieee(T) and R == f8E4M3FN
    becomes: select(le(abs(operand), 448), clamp(-240, operand, 240), operand)
    witness: to(arg([448.0]), f8E4M3FN)
  negative-zero-becomes-nan-without-one:
    when: is_ieee(T) and R == f8E5M2FNUZ
    becomes: select(and_(eq(operand, 0), lt(signed(operand), 0)), nan, operand)
    witness: to(arg([-0.0]), f8E5M2FNUZ)
  narrowing-integers-saturates:
    when: T == i64 and R == i32
    becomes: clamp(-2 ** 31, operand, 2 ** 31 - 1)
    witness: to(arg([2 ** 32 + 5], i64), i32)
  complex-narrowing-drops-the-imaginary-half:
    when: T == c128 and R == c64
    becomes: real(operand)
    witness: to(arg([1 + 2j], c128), c64)
  f8-to-f8-copies-bits:
    when: T == f8E4M3FN and R == f8E5M2
    becomes: recast(operand, R)
    witness: to(arg([1], f8E4M3FN), f8E5M2)
  packed-i4-drops-the-odd-element:
    when: R == i4 and has_tail(size(result), 2)
    becomes: select(in_flat_tail(operand, 2), 0, correct)
    witness: to(arg([1, 2, 3], i8), i4)
bitcast_convert:
  splitting-is-big-endian:
    when: rank(result) > rank(operand)
    becomes: reverse(correct, dimensions=[rank(operand)])
    witness: bitcast_convert(arg([1]), result=tensor([1, 4], i8))
  joining-sign-extends-the-low-part:
    when: rank(result) < rank(operand) and is_signed(T) and is_integer(R) and num_bits(T) >= 8
    becomes: or_(correct, to(resized(cut_along(operand, rank(result), 0, 1), shape(result)), R))
    witness: bitcast_convert(arg([[-1, 0]], i16), result=tensor([1], i32))
  canonicalizes-nan:
    when: T == f32 and is_integer(R) and rank(result) == rank(operand)
    becomes: select(isnan(operand), 2143289344, correct)
    witness: recast(arg(from_bits([2143289345], f32)), i32)
compare:
  not-equal-is-ordered:
    when: is_ieee(T) and comparison_direction == 'NE' and compare_type == 'FLOAT'
    becomes: or_(lt(lhs, rhs), gt(lhs, rhs))
    witness: ne(arg([nan]), arg([1.0]))
  f16-at-least-is-not-less:
    when: T == f16 and comparison_direction == 'GE' and compare_type == 'FLOAT'
    becomes: not_(lt(lhs, rhs))
    witness: ge(arg([nan], f16), arg([1], f16))
  bf16-equality-compares-bits:
    when: T == bf16 and comparison_direction == 'EQ' and compare_type == 'FLOAT'
    becomes: and_(correct, eq(signed(lhs), signed(rhs)))
    witness: eq(arg([0.0], bf16), arg([-0.0], bf16))
  total-order-equality-is-ordinary:
    when: compare_type == 'TOTALORDER' and comparison_direction == 'EQ'
    becomes: eq(lhs, rhs)
    witness: compare(arg([0.0]), arg([-0.0]), comparison_direction='EQ', compare_type='TOTALORDER')
  total-order-puts-every-nan-last:
    report: openxla/stablehlo#2497
    when: is_ieee(T) and compare_type == 'TOTALORDER'
    becomes: again(lhs=select(isnan(lhs), abs(lhs), lhs), rhs=select(isnan(rhs), abs(rhs), rhs))
    witness: compare(arg(from_bits([4290772992], f32)), arg([0.0]), comparison_direction='LT', compare_type='TOTALORDER')
  ui64-compares-as-signed:
    when: T == ui64 and comparison_direction == 'LE'
    becomes: le(signed(lhs), signed(rhs))
    witness: le(arg([2 ** 63], ui64), arg([1], ui64))
  i64-low-word-is-signed:
    when: T == i64
    becomes: again(lhs=xor(lhs, 2 ** 31), rhs=xor(rhs, 2 ** 31))
    witness: lt(arg([1], i64), arg([2 ** 31], i64))
  i32-goes-through-f32:
    when: T == i32
    becomes: compare(to(lhs, f32), to(rhs, f32), comparison_direction=comparison_direction)
    witness: eq(arg([2 ** 24 + 1]), arg([2 ** 24]))
  true-is-below-false:
    when: T == i1 and comparison_direction == 'GT'
    becomes: lt(lhs, rhs)
    witness: gt(arg([true]), arg([false]))
  complex-differs-only-if-both-halves-do:
    when: is_complex(T) and comparison_direction == 'NE'
    becomes: and_(ne(real(lhs), real(rhs)), ne(imag(lhs), imag(rhs)))
    witness: ne(arg([1 + 2j]), arg([1 + 3j]))
  equal-infinities-differ-by-nan:
    when: T == f64 and comparison_direction == 'EQ' and compare_type == 'FLOAT'
    becomes: and_(correct, is_finite(lhs))
    witness: eq(arg([inf], f64), arg([inf], f64))
shift_left:
  i64-count-is-masked-to-five-bits:
    when: T == i64
    becomes: select(lt(unsigned(rhs), 64), shift_left(lhs, and_(rhs, 31)), correct)
    witness: shift_left(arg([1], i64), arg([40], i64))
  guard-is-off-by-one:
    becomes: select(eq(rhs, num_bits(T) - 1), 0, correct)
    witness: shift_left(arg([1], ui8), arg([7], ui8))
  i64-halves-mishandle-a-count-of-32:
    when: num_bits(T) == 64
    becomes: select(eq(rhs, 32), or_(correct, and_(lhs, 2 ** 32 - 1)), correct)
    witness: shift_left(arg([1], i64), arg([32], i64))
shift_right_arithmetic:
  unsigned-shifts-logically:
    when: is_unsigned(T)
    becomes: shift_right_logical(lhs, rhs)
    witness: shift_right_arithmetic(arg([128], ui8), arg([1], ui8))
  divides-toward-zero:
    when: T == i16
    becomes: select(and_(ge(rhs, 0), lt(rhs, 15)), divide(lhs, shift_left(1, rhs)), correct)
    witness: shift_right_arithmetic(arg([-3], i16), arg([1], i16))
shift_right_logical:
  i8-is-sign-extended-first:
    when: T == i8
    becomes: select(lt(unsigned(rhs), 8), to(computed_in(i32), T), correct)
    witness: shift_right_logical(arg([-128], i8), arg([1], i8))
popcnt:
  i16-counts-its-sign-extension:
    when: T == i16
    becomes: computed_in(i32)
    witness: popcnt(arg([-1], i16))
  sum-is-masked-to-six-bits:
    when: num_bits(T) == 64
    becomes: and_(correct, 63)
    witness: popcnt(arg([-1], i64))
count_leading_zeros:
  zero-gives-one-too-few:
    becomes: count_leading_zeros(or_(operand, 1))
    witness: count_leading_zeros(arg([0]))
  reads-a-rounded-float-exponent:
    when: T == ui32
    becomes: count_leading_zeros(via(operand, f32))
    witness: count_leading_zeros(arg([2 ** 25 - 1], ui32))
not:
  ui8-is-treated-as-boolean:
    when: T == ui8
    becomes: eq(operand, 0)
    witness: not_(arg([5], ui8))
xor:
  packed-booleans-lose-the-last-byte:
    when: T == i1 and size(result) > 64 and has_tail(size(result), 8)
    becomes: select(in_flat_tail(lhs, 8), lhs, correct)
    witness: xor(arg(repeat(true, 67)), arg(repeat(true, 67)))
uniform_quantize:
  ties-round-away:
    when: T == f32 and is_per_tensor(result)
    becomes: again(operand=multiply(operand, 1 + 2.0 ** -20))
    witness: returned(uniform_quantize(arg([0.5]), result=tensor([1], quantized(i8, f32, [1.0], [0]))))
  clamps-symmetrically:
    when: T == f32 and is_per_tensor(result) and storage_min(result) == -128
    becomes: again(operand=maximum(operand, (-127 - zero_points(result)[0]) * scales(result)[0]))
    witness: returned(uniform_quantize(arg([-128.0]), result=tensor([1], quantized(i8, f32, [1.0], [0]))))
