# yaml-language-server: $schema=../schemas/op.json
op: compare
summary: Compares each pair of elements. Complex numbers compare by real half, then imaginary half.
like: binary
types: [any, per_tensor]
dequantizes: true

attributes:
  comparison_direction:
    {label: I3, kind: enum, enum: comparison_direction, values: [EQ, NE, GE, GT, LE, LT]}
  compare_type:
    label: I4
    kind: enum
    enum: comparison_type
    values: [FLOAT, TOTALORDER, SIGNED, UNSIGNED, NOTYPE]
    default: natural_type
results:
  result: {types: i1, type: "tensor(shape(lhs), i1)"}

let:
  natural_type: >-
    SIGNED if is_signed(lhs) else UNSIGNED if is_unsigned(lhs) or is_boolean(lhs) else FLOAT
  total: compare_type == TOTALORDER
  x: order_key(lhs) if total else lhs
  y: order_key(rhs) if total else rhs
  above: is_above(x, y) if is_complex(lhs) else x > y
  below: is_above(y, x) if is_complex(lhs) else x < y

constraints:
  C1: baseline_element_type(lhs) == baseline_element_type(rhs)
  C2: same([shape(lhs), shape(rhs), shape(result)])
  C3:
    when: not is_quantized(lhs)
    holds: compare_type in [natural_type, NOTYPE] or (total and is_float(lhs))
    note: The dialect's NOTYPE, like leaving the attribute out, stands for the natural type.
    verifier_gap: The verifier does not hold compare_type to the element type.

semantics:
  result:
    comparison_direction == EQ: x == y
    comparison_direction == NE: x != y
    comparison_direction == GE: above | (x == y)
    comparison_direction == GT: above
    comparison_direction == LE: below | (x == y)
    comparison_direction == LT: below

latitude:
  total-order-equality:
    why: >-
      The spec combines totalOrder with compareQuietEqual, which disagree on whether two NaNs, or
      the two zeros, are equal. Users rely on the total order alone.
    when: total
    where: >-
      (is_nan(lhs) & is_nan(rhs))
      | ((lhs == rhs) & (x != y) & (comparison_direction not in [LT, GT]))
    allow: anything()
    convention: exactly()
  unordered:
    why: The spec does not order complex numbers that hold a NaN.
    when: is_complex(lhs) and comparison_direction not in [EQ, NE]
    where: is_nan(lhs) | is_nan(rhs)
    allow: anything()

sample:
  comparison_direction: pick([LT, LE, GT, GE, EQ, NE])

cases:
  "{comparison_direction}":
    smoke: [basic, ui8, i1, c64, i64, bf16, ui64, f64]
    standard: every
    constants: [basic, ui8]
    vary: {comparison_direction: [EQ, NE, GE, GT, LE, LT]}
    sample: {compare_type: natural_type}
    pool: edge_columns(arguments, [])
  total-{comparison_direction}:
    types: float
    smoke: f32
    standard: [f32, f64, bf16, f16, f8E5M2, f8E4M3FN, f4E2M1FN]
    constants: f32
    vary: {comparison_direction: [EQ, NE, GE, GT, LE, LT]}
    sample: {compare_type: TOTALORDER}
    pool: edge_columns(arguments, [])
  same-operand: {smoke: [], standard: [bf16, f64, i64, c64]}
  "{comparison_direction}-itself":
    why: A value compared with itself gives a constant, unless it is NaN.
    standard: [basic, ui8, i1]
    vary: {comparison_direction: [EQ, NE, GE, GT, LE, LT]}
    sample:
      lhs: argument('x', tensor(sizes, T))
      rhs: lhs
    pool: normal_columns(arguments, [])
  "one-{comparison_direction}":
    why: A simplifier moves a constant to the right, which mirrors the direction.
    smoke: i32
    standard: basic
    vary: {comparison_direction: [GE, GT, LE, LT]}
    sample:
      lhs: constant(1, tensor(sizes, T))
    pool: normal_columns(arguments, [])
  twice: {standard: []}
  all-pairs:
    vary: {comparison_direction: [EQ, NE, GE, GT, LE, LT]}
  "{comparison_direction}-zero":
    why: A comparison with zero invites a test of the sign bit, or a constant.
    smoke: f32
    standard: [basic, ui8]
    vary: {comparison_direction: [EQ, NE, GE, GT, LE, LT]}
    sample:
      rhs: constant(0, tensor(sizes, T))
    pool: normal_columns(arguments, [])
  on-{inner}:
    vary: {inner: "['subtract', 'abs', 'negate']", comparison_direction: [EQ, GE, LT]}
    sample:
      rhs: constant(0, tensor(sizes, T))
    pool: crossed([normal(edges(E)) for E in arguments], 900)
  on-narrowed:
    why: A simplifier may compare before a conversion only if that loses nothing.
    standard: basic
    sample:
      comparison_direction: EQ
      lhs: converted(argument('x', tensor(sizes, f64)), T)
    pool: crossed([both_signs([0, 0.1, 0.5, 1, 1.5, 2], E) for E in arguments], 200)

example:
  given:
    lhs: literal([1, 5, nan], f32)
    rhs: literal([2, 5, 0], f32)
    comparison_direction: LE
    compare_type: FLOAT
  gives: [[true, true, false]]
