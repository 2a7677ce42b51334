# yaml-language-server: $schema=../schemas/op.json
op: power
summary: Each element of `lhs` to the power of that of `rhs`.
like: [binary, approximated, wrapping]
types: [integer, float, complex, per_tensor]

let:
  error_budget: "'power'"
  special: (lhs == 0) | (lhs == 1) | (rhs == 0) | ~finite_inputs
  on_branch_cut: (lhs == 0) | ((real(lhs) < 0) & (imag(lhs) == 0) & sign_bit(imag(lhs)))
  # exp(rhs * log(lhs)) turns the error of its argument into a relative error.
  yardstick: "lambda z: abs(z) * (1 + abs(rhs) * (1 + abs(rounded(precisely(log, lhs), lhs))))"
  is_unit: (lhs == 1) | (lhs == -1)
  # Only the parity of an exponent matters to 1 and -1.
  exponent: where(is_unit | (rhs < 0), rhs & 1, rhs)
  overflows: (rhs >= 0) & ~power_fits(lhs, exponent)
  signalling: "lambda x: is_nan(x) & ((bits(x) >> (precision(x) - 2)) & 1 == 0)"

semantics:
  result:
    is_integer(lhs): where((rhs < 0) & ~is_unit, 0, wrapping_power(lhs, exponent))
    else: precisely(pow, lhs, rhs)

latitude:
  fraction:
    why: The exact power is not an integer. Users rely on it being truncated to 0.
    when: is_signed(lhs)
    where: (rhs < 0) & ~is_unit & (lhs != 0)
    allow: anything()
    convention: exactly()
  zero-to-negative:
    why: It divides by zero, which is implementation-defined.
    when: is_signed(lhs)
    where: (rhs < 0) & (lhs == 0)
    allow: anything()
    must_not_crash: true
  signalling-nan:
    why: IEEE-754 lets only a quiet NaN vanish in pow(1, NaN) and pow(NaN, 0).
    when: is_float(lhs) and has_infinity(lhs)
    where: signalling(lhs) | signalling(rhs)
    allow: one_of(nan)

sample:
  interesting: [2, -2, 3, -3, 5, 10, 19, 30, 39, 62, 64, 65, 0.5, -0.5, 1.0001]

cases:
  rhs-is-{K}:
    vary: {K: "[0, 1, -1, 2, 3, *([0.5, -0.5] if is_float(T) else [])]"}
  lhs-is-{K}:
    vary: {K: [0, 1, -1, 2, 10]}
  exact-integers:
    why: Small bases to every exponent, up to results that use all of the type's bits.
    types: integer
    smoke: i64
    standard: [i32, i64, ui64]
    pool: crossed([pool([2, 3, 5, 7, -2, -3, -7], T), pool(range(64), T)], 500)
  small-exponents-of-{K}:
    why: A constant base invites a shift or a table, which must also handle negative exponents.
    types: signed
    smoke: i32
    standard: i32
    vary: {K: [2, -2]}
    sample:
      lhs: constant(K, tensor(sizes, T))
    pool: "[pool(range(-9, 10), T)]"

example:
  given: {lhs: "literal([-2, 9, 4], f32)", rhs: "literal([3, 0.5, -1], f32)"}
  gives: [[-8, 3, 0.25]]
