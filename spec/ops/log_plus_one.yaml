# yaml-language-server: $schema=../schemas/op.json
op: log_plus_one
summary: The natural logarithm of one plus each element.
like: logarithmic

let:
  error_budget: "'exponential'"
  special: (operand == 0) | (operand == -1) | ~is_finite(operand)
  on_branch_cut: (real(operand) <= -1) & (imag(operand) == 0) & sign_bit(imag(operand))
  # The spec's own complex formula adds 1 first.
  yardstick: "lambda z: max(abs(z), 1.0)"

semantics:
  result: precisely(log1p, operand)

sample:
  interesting: [1e-3, 1e-5, 1e-8, 1e-12, 1e-20, 1e-40, 0.999, 1e20, 1e300]

example:
  given: {operand: "literal([0, 9, 1e-10], f32)"}
  gives: [[0, 2.302585, 1e-10]]
