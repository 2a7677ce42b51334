# yaml-language-server: $schema=../schemas/op.json
op: atan2
summary: The angle of each point (rhs, lhs), from -pi to pi.
like: [binary, approximated]

let:
  error_budget: "'quotient'"
  special: (lhs == 0) | (rhs == 0) | ~finite_inputs
  squares: lhs * lhs + rhs * rhs
  # The usual complex formula has the cuts of both its square root and its logarithm.
  on_branch_cut: >-
    ~moderate_inputs | (abs(squares) <= 2.0 ** -10 * (abs(lhs) * abs(lhs) + abs(rhs) * abs(rhs)))
    | ((real(squares) < 0) & (abs(imag(squares)) < 2.0 ** -10 * abs(squares)))
    | (imag(lhs * conj(rhs)) == 0) & (real(rhs) <= 0) | (real(lhs * conj(rhs)) == 0)
  yardstick: >-
    lambda z: max(abs(z), 1.0) * (abs(lhs) * abs(lhs) + abs(rhs) * abs(rhs)) / abs(squares)

semantics:
  result:
    is_complex(lhs): "precisely(lambda y, x: -1j * log((x + 1j * y) / sqrt(x * x + y * y)), lhs, rhs)"
    else: precisely(atan2, lhs, rhs)

latitude:
  multiple-of-pi:
    why: IEEE-754 fixes these angles, but no float holds them exactly.
    when: is_float(lhs)
    where: special & is_finite(reference) & (reference != 0)
    allow: within(abs(reference) / 16)
    accurate: within_steps(budget(error_budget))

example:
  given: {lhs: "literal([1, 0, -3], f32)", rhs: "literal([1, -2, 0], f32)"}
  gives: [[0.785398, 3.141593, -1.570796]]
