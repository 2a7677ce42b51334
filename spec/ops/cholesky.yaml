# yaml-language-server: $schema=../schemas/op.json
op: cholesky
summary: The triangular factor of each Hermitian positive-definite matrix.
like: algorithm

operands:
  a: {label: I1}
attributes:
  lower: {label: I2, kind: bool, default: false}
results:
  result: {type: type(a)}

let:
  n: shape(a)[-1]
  factor: lower_factor(a if lower else conj(swapped(a)))
  row: index_space(a)[-2]
  col: index_space(a)[-1]
  errors: "[n * condition_number(factor) * matrix_norm(factor)]"

constraints:
  C1: baseline_type(a) == baseline_type(result)
  C2: 2 <= rank(a)
  C3: shape(a)[-2] == shape(a)[-1]

defined: num_bits(a) < 16 or (all(is_finite(factor)) and all(a == conj(swapped(a))))

semantics:
  result: factor if lower else conj(swapped(factor))

latitude:
  other-triangle:
    why: The values in the other triangle are implementation-defined.
    where: col > row if lower else col < row
    allow: anything()

sample:
  batch: []
  n: number(3, 4)
  a: tensor([*batch, n, n], T)
  lower: true

data:
  a: gram(triangular(tensor(shape(it), c128 if is_complex(it) else f64), true))

cases:
  lower-{lower}:
    smoke: [f32, f64, c64]
    standard: any
    when: lower or T in types('common')
    constants: f32
    vary: {lower: [true, false], batch: [[], [2], [2, 1, 2]]}
  sizes:
    why: One element, and enough for blocked algorithms.
    smoke: f32
    standard: [f32, f64]
    input_sets: 1
    vary: {n: [1, 40]}
  defaults:
    smoke: f32
    standard: []
    sample: {lower: None}
  scaled:
    why: The factor scales with the matrix, so no absolute threshold may enter.
    types: [f32, f64]
    smoke: f32
    input_sets: 2
    data:
      a: gram(triangular(tensor(shape(it), f64), true)) * 2.0 ** (40 if input_set else -40)

example:
  given: {a: "literal([[4, 6], [6, 25]], f32)", lower: true}
  gives: [[[2, 0], [3, 4]]]
