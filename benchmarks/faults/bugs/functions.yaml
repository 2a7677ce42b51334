# Approximated real functions, powers and complex arithmetic.
exponential:
  clamps-its-argument-too-early:
    when: T == f32
    becomes: select(gt(operand, 88.0), inf, correct)
    witness: exponential(arg([88.5]))
  underflows-too-early:
    when: T == f64
    becomes: select(lt(operand, -700), 0, correct)
    witness: exponential(arg([-705], f64))
  goes-through-exp2:
    when: T == f32
    becomes: power(2, multiply(operand, 1.4426950408889634))
    witness: exponential(arg([80.3, 70.1, -60.7]))
  complex-conjugates-the-phase:
    when: T == c128
    becomes: select(gt(abs(imag(operand)), 100), conjugate(correct), correct)
    witness: exponential(arg([200j], c128))
exponential_minus_one:
  f64-subtracts-one:
    when: T == f64
    becomes: select(eq(operand, 0), operand, subtract(exponential(operand), 1))
    witness: exponential_minus_one(arg([1e-40], f64))
  series-is-used-too-far-out:
    when: T == f32
    becomes: select(and_(lt(abs(operand), 0.01), ne(operand, 0)), add(operand, multiply(multiply(operand, operand), 0.5)), correct)
    witness: exponential_minus_one(arg([0.009]))
  complex-subtracts-one:
    when: is_complex(T)
    becomes: subtract(exponential(operand), 1)
    witness: exponential_minus_one(arg([1e-5 + 1e-5j]))
log:
  negative-zero-gives-nan:
    when: is_ieee(T)
    becomes: select(lt(signed(operand), 0), nan, correct)
    witness: log(arg([-0.0]))
  loses-accuracy-just-below-one:
    when: T == f32
    becomes: select(and_(gt(operand, 0.99), lt(operand, 1)), subtract(log(multiply(operand, 2)), 0.6931471805599453), correct)
    witness: log(arg([0.99993, 0.99987]))
  complex-angle-ignores-the-quadrant:
    when: is_complex(T)
    becomes: complex(real(correct), atan2(divide(imag(operand), real(operand)), 1))
    witness: log(arg([-1 + 1j]))
  complex-squares-the-halves:
    when: T == c64
    becomes: select(gt(abs(operand), 1.9e19), complex(inf, imag(correct)), correct)
    witness: log(arg([1e25 + 1e25j]))
log_plus_one:
  adds-one-above-a-small-threshold:
    when: T == f32
    becomes: select(lt(abs(operand), 1e-4), correct, log(add(operand, 1)))
    witness: log_plus_one(arg([0.00023]))
  minus-one-gives-nan:
    when: is_ieee(T)
    becomes: select(le(operand, -1), nan, correct)
    witness: log_plus_one(arg([-1.0]))
logistic:
  divides-overflowing-exponentials:
    when: T == f32
    becomes: select(and_(is_finite(operand), gt(operand, 88.73)), nan, correct)
    witness: logistic(arg([100.0]))
  tanh-form-cancels-in-the-tail:
    when: T == f64
    becomes: add(multiply(tanh(multiply(operand, 0.5)), 0.5), 0.5)
    witness: logistic(arg([-30], f64))
tanh:
  saturates-too-early:
    when: T == f32
    becomes: select(gt(abs(operand), 6), sign(operand), correct)
    witness: tanh(arg([6.1]))
  clamping-drops-nan:
    when: is_ieee(T)
    becomes: select(isnan(operand), -1, correct)
    witness: tanh(arg([nan]))
  f16-exponentials-overflow:
    when: T == f16
    becomes: select(and_(is_finite(operand), gt(operand, 5.55)), nan, correct)
    witness: tanh(arg([6], f16))
sine:
  reduces-by-a-rounded-pi:
    when: T == f32
    becomes: select(gt(abs(operand), 1e4), sine(remainder(operand, 2 * pi)), correct)
    witness: sine(arg([1e6]))
  loses-negative-zero:
    when: is_ieee(T)
    becomes: positive_zeros(correct)
    witness: sine(arg([-0.0]))
  absolute-error-near-a-root:
    when: T == f64
    becomes: select(and_(gt(abs(operand), 3), lt(abs(correct), 1e-12)), 0, correct)
    witness: sine(arg([pi], f64))
cosine:
  is-a-shifted-sine:
    when: T == f32
    becomes: select(eq(operand, 0), 1, sine(add(operand, pi / 2)))
    witness: cosine(arg([1.57]))
  complex-has-the-wrong-sign:
    when: is_complex(T)
    becomes: conjugate(correct)
    witness: cosine(arg([1 + 1j]))
tan:
  clamps-near-a-pole:
    when: T == f32
    becomes: clamp(-1e6, correct, 1e6)
    witness: tan(arg([pi / 2]))
sqrt:
  multiplies-by-rsqrt:
    when: T == f32
    becomes: select(and_(gt(operand, 0), is_finite(operand)), multiply(operand, rsqrt(operand)), correct)
    witness: sqrt(ramp([64]))
  is-a-power-of-a-half:
    when: is_ieee(T)
    becomes: select(eq(operand, -inf), inf, correct)
    witness: sqrt(arg([-inf]))
  complex-takes-the-upper-root:
    when: is_complex(T)
    becomes: select(lt(real(operand), 0), complex(real(correct), abs(imag(correct))), correct)
    witness: sqrt(arg([-3 - 4j]))
rsqrt:
  newton-step-spoils-infinity:
    when: is_ieee(T)
    becomes: select(eq(operand, inf), nan, correct)
    witness: rsqrt(arg([inf]))
  f64-has-one-newton-step-too-few:
    report: openxla/xla#40844
    when: T == f64
    becomes: select(is_finite(correct), chopped(correct, 6), correct)
    witness: rsqrt(ramp([16], f64))
cbrt:
  is-a-power-of-a-third:
    when: T == f32
    becomes: with_sign(power(abs(operand), 1 / 3), operand)
    witness: cbrt(arg([1e36]))
  negatives-give-nan:
    when: T == bf16
    becomes: select(lt(operand, 0), nan, correct)
    witness: cbrt(arg([-8], bf16))
atan2:
  origin-gives-nan:
    report: openxla/xla#46594
    when: is_ieee(T) and is_constant(lhs) and is_constant(rhs)
    becomes: select(and_(eq(lhs, 0), eq(rhs, 0)), nan, correct)
    witness: atan2(const([0.0]), const([0.0]))
  ignores-the-sign-of-a-zero-ordinate:
    when: is_ieee(T)
    becomes: select(lt(rhs, 0), atan2(positive_zeros(lhs), rhs), correct)
    witness: atan2(arg([-0.0]), arg([-1.0]))
  two-infinities-give-nan:
    when: T == f64
    becomes: select(and_(isinf(lhs), isinf(rhs)), nan, correct)
    witness: atan2(arg([inf], f64), arg([inf], f64))
power:
  negative-base-gives-nan:
    when: is_ieee(T)
    becomes: select(lt(lhs, 0), select(is_finite(lhs), select(is_finite(rhs), select(eq(rhs, 0), 1, k(nan)), correct), correct), correct)
    witness: power(arg([-2.0]), arg([3.0]))
  one-to-nan-gives-nan:
    when: is_ieee(T)
    becomes: select(isnan(rhs), rhs, correct)
    witness: power(arg([1.0]), arg([nan]))
  parity-of-the-exponent-saturates:
    when: T == f32
    becomes: select(and_(and_(lt(lhs, 0), is_finite(rhs)), ge(rhs, 2.0 ** 31)), negate(correct), correct)
    witness: power(arg([-1.0]), arg([2.0 ** 32]))
  goes-through-exp-and-log:
    when: T == f32
    becomes: select(and_(and_(gt(lhs, 0), is_finite(lhs)), is_finite(rhs)), exponential(multiply(rhs, log(lhs))), correct)
    witness: power(arg([1.7, 9.1]), arg([150.0, 37.0]))
  integers-go-through-f64:
    when: T == i64
    becomes: select(and_(ge(rhs, 0), lt(abs(computed_in(f64)), 9e18)), via(correct, f64), correct)
    witness: power(arg([3], i64), arg([39], i64))
  integer-loop-reads-four-exponent-bits:
    when: T == i32
    becomes: select(ge(rhs, 0), power(lhs, and_(rhs, 15)), correct)
    witness: power(arg([2]), arg([20]))
  minus-one-to-a-negative-power-gives-zero:
    when: is_signed(T)
    becomes: select(and_(lt(rhs, 0), eq(lhs, -1)), 0, correct)
    witness: power(arg([-1]), arg([-3]))
abs:
  complex-squares-overflow:
    when: is_complex(T)
    becomes: select(is_finite(multiply(correct, correct)), correct, select(isnan(correct), correct, inf))
    witness: abs(arg([3e30 + 4e30j]))
  complex-squares-underflow:
    when: T == c128
    becomes: select(lt(correct, 1e-162), 0, correct)
    witness: abs(arg([3e-200 + 4e-200j], c128))
divide:
  complex-squares-the-divisor:
    when: T == c64
    let: {norm: "add(multiply(real(rhs), real(rhs)), multiply(imag(rhs), imag(rhs)))"}
    becomes: select(and_(isinf(norm), is_finite(abs(rhs))), 0, correct)
    witness: divide(arg([1e25 + 1e25j]), arg([1e25 + 2e25j]))
  complex-second-branch-has-the-wrong-sign:
    when: is_complex(T)
    becomes: select(gt(abs(imag(rhs)), abs(real(rhs))), conjugate(correct), correct)
    witness: divide(arg([1 + 1j]), arg([1 + 3j]))
multiply:
  c128-goes-through-c64:
    when: T == c128
    becomes: via(correct, c64)
    witness: multiply(arg([0.1 + 1j], c128), arg([1 + 0j], c128))
sign:
  complex-zero-gives-nan:
    when: is_complex(T)
    becomes: select(eq(operand, 0), nan, correct)
    witness: sign(arg([0j]))
complex:
  multiplies-by-i:
    becomes: complex(select(is_finite(rhs), lhs, nan), rhs)
    witness: complex(arg([1.0]), arg([inf]))
imag:
  of-a-real-multiplies-by-zero:
    when: is_ieee(T)
    becomes: select(is_finite(operand), correct, nan)
    witness: imag(arg([inf]))
negate:
  complex-subtracts-from-zero:
    when: is_complex(T)
    becomes: complex(real(correct), positive_zeros(imag(correct)))
    witness: negate(arg([1 + 0j]))
minimum:
  complex-compares-magnitudes:
    when: is_complex(T)
    becomes: select(lt(abs(lhs), abs(rhs)), lhs, rhs)
    witness: minimum(arg([-5 + 0j]), arg([1 + 0j]))
