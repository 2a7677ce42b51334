# yaml-language-server: $schema=../schemas/op.json
op: log
summary: The natural logarithm of each element.
like: logarithmic

let:
  error_budget: "'exponential'"
  special: (operand == 0) | (operand == 1) | ~is_finite(operand)

semantics:
  result: precisely(log, operand)

cases:
  of-exponential:
    why: "log(exp(x)) is infinite once exp(x) overflows."
    smoke: f32
    standard: [f32, f64]
    sample:
      operand: op('exponential', argument('x', tensor(sizes, T)))
    pool: "[pool([0, 100, 1000, 1e30, inf, -inf, nan], T)]"

example:
  given: {operand: "literal([1, 10, 0], f32)"}
  gives: [[0, 2.302585, -inf]]
