# yaml-language-server: $schema=../schemas/op.json
op: logistic
summary: 1 / (1 + exp(-x)) of each element.
like: [unary, approximated]

let:
  error_budget: "'logistic'"
  # The sum cancels near each pole.
  yardstick: "lambda z: abs(z) * max(abs(z), 1.0)"
  overflowing: "precisely(lambda x: exp(-x), operand) > max_value(operand)"

semantics:
  result: "precisely(lambda x: 1 / (1 + exp(-x)), operand)"

latitude:
  exponential-overflows:
    why: The spec's formula gives 0 once exp(-x) overflows, or anything in a type with no infinity.
    when: is_float(operand)
    where: overflowing & is_finite(operand)
    allow: between(0, reference) if has_infinity(operand) else anything()

sample:
  interesting: [1e-10, 5, 10, 17, 20, 37, 50, 80, 87, 89, 100, 700, 710, 1000]

example:
  given: {operand: "literal([0, 3, -inf], f32)"}
  gives: [[0.5, 0.952574, 0]]
