# yaml-language-server: $schema=../schemas/op.json
op: convert
summary: Each element as a value of another element type.
like: unary
types: any

results:
  result: {type: type(operand)}

let:
  # A real result ignores the imaginary half.
  source: real(operand) if is_complex(operand) and not is_complex(result) else operand
  float_to_integer: is_inexact(operand) and is_integer(result)
  whole: trunc(source)

constraints:
  C1: shape(operand) == shape(result)

semantics:
  result:
    float_to_integer: whole
    else: source

latitude:
  wrapped:
    why: The spec leaves an integer that does not fit to be defined. Users rely on wrap-around.
    when: is_integer(operand) and is_integer(result)
    where: ~fits(source, result)
    allow: anything()
    convention: exactly()
  inexact:
    why: The spec leaves an inexact conversion to be defined. Users rely on ties-to-even.
    when: is_inexact(result)
    where: ~is_exact(source, result) & fits(source, result)
    allow: anything()
    convention: within_steps(1) if precision(result) == 1 else exactly()
  unrepresentable:
    why: The type has no infinity, NaN, zero or sign for it. Overflow either saturates or gives NaN.
    when: is_float(result) and not has_infinity(result)
    where: ~fits(source, result)
    allow: anything()
    convention: >-
      either(is_finite(source) & (abs(rounded(source, f64)) > max_value(result)) & (min_value(result) < 0),
             one_of(copysign(max_value(result), rounded(source, f64))), anything())
  tiny:
    why: A result that is subnormal until it is rounded is flushed by the same hardware.
    when: is_float(result) and is_inexact(operand)
    where: (abs(source) < smallest_normal(result)) & (source != 0) & (reference != 0)
    tag: subnormal
  out-of-range:
    why: The spec leaves a float whose whole part does not fit to be defined.
    when: float_to_integer
    where: ~fits(unrounded, result)
    allow: anything()
    behaviours:
      saturates: unrounded
      wraps: where(is_finite(unrounded), wrapped_whole(unrounded), 0)
      gives-the-minimum: min_value(result)

sample:
  R: pick([E for E in [f32, i32, f64] if E != T])
  result: tensor(sizes, R)

cases:
  to-{R}:
    smoke: popular
    standard: any
    constants: [basic, f64, ui8, i1]
    vary: {R: tier_types}
    when: R != T
    pool: "[pool([edges(T), ties(R, T), ordinary(tensor([16], T)), any_magnitude(tensor([16], T))], T)]"
  edges: {smoke: [], standard: []}
  twice: {standard: []}
  through-{M}:
    why: A round trip through a narrower type is not the identity.
    smoke: basic
    standard: [basic, f64, i64]
    vary: {M: [bf16, f16, f32, i8, ui8, i32, i1]}
    when: M != T
    sample:
      operand: converted(argument('x', tensor(sizes, T)), M)
      R: T
    pool: "[pool([normal(edges(T)), ties(M, T), ordinary(tensor([16], T))], T)]"
  after-add:
    why: The sum is rounded to its own type before it is widened.
    smoke: bf16
    standard: [bf16, f16, f8E4M3FN, f32]
    sample:
      operand: op('add', argument('x', tensor(sizes, T)), argument('y', tensor(sizes, T)))
      R: f64 if T == f32 else f32
    pool: random_columns(arguments, 20)
  all-values: {exhaustive: []}
  all-values-to-{R}:
    smoke: []
    standard: []
    exhaustive: any
    vary: {R: tier_types}
    pool:
      num_bits(T) <= 16: every_combination(arguments)
      else: appended([[ties(R, T)], random_columns(arguments, 4096)])
  nans-to-{R}:
    why: Cutting or rounding the bits of a NaN can make an infinity or a zero of it.
    smoke: f32
    standard: [f32, f64, f16]
    vary: {R: [bf16, f16, f32, f8E5M2]}
    when: R != T and is_float(T) and has_infinity(T)
    pool: "[odd_nans(T)]"

example:
  given: {operand: "literal([2.75, -2.75, 0.5], f32)", result: "tensor([3], i32)"}
  gives: [[2, -2, 0]]
