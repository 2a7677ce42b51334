# yaml-language-server: $schema=../schemas/op.json
op: sqrt
summary: The square root of each element. That of a real number is correctly rounded.
like: logarithmic

let:
  special: true
  error_budget: None

semantics:
  result: precisely(sqrt, operand) if is_complex(operand) else sqrt(operand)

cases:
  after-square:
    why: "sqrt(x * x) is neither x nor abs(x)."
    smoke: f32
    standard: [f32, f64]
    sample:
      x: argument('x', tensor(sizes, T))
      operand: op('multiply', x, x)
    pool: normal_columns(arguments, [])
  after-small-square:
    why: The root of a square is the magnitude, where the square is exact.
    smoke: f32
    standard: f32
    sample:
      x: argument('x', tensor(sizes, T))
      operand: op('multiply', x, x)
    pool: "[small(tensor([20], T), 9)]"

example:
  given: {operand: "literal([0.25, 49, -1], f32)"}
  gives: [[0.5, 7, nan]]
