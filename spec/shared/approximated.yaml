# yaml-language-server: $schema=../schemas/op.json
# For functions that backends approximate. The op names its `error_budget` in accuracy.yaml, says
# where IEEE-754 fixes the result as `special`, and may describe its complex form's conditioning.
like: rounded
types: [float, complex, per_tensor]

let:
  special: (operand == 0) | ~is_finite(operand)
  # An error in a complex result is measured against this magnitude.
  yardstick: "lambda z: abs(z)"
  # Where the sign of a zero picks the side of a branch cut, which the spec does not discuss.
  on_branch_cut: false
  finite_inputs: sum([~is_finite(x) for x in inputs]) == 0
  moderate_inputs: sum([~is_moderate(x) for x in inputs]) == 0

latitude:
  approximation:
    why: StableHLO promises no accuracy, but a number is not NaN.
    when: is_float(inputs[0])
    where: ~special & ~is_nan(reference)
    allow: any_number()
    accurate: within_steps(budget(error_budget))
  complex-approximation:
    why: StableHLO promises no accuracy, and exceptions in complex arithmetic are implementation-defined.
    when: is_complex(reference)
    allow: >-
      either(moderate_inputs & is_moderate(reference) & (reference != 0) & ~on_branch_cut,
             any_number(), anything())
    accurate: >-
      either(finite_inputs & (abs(reference) < max_value(reference) / 2) & ~on_branch_cut,
             within(budget('complex') * 2 * roundoff(reference) * yardstick(reference)), anything())

cases:
  sweep:
    why: Arguments in every binade, so that each piece of a piecewise approximation is reached.
    types: [float, complex]
    smoke: f32
    standard: [f32, f64, c64, c128]
    pool: >-
      [by_halves(tensor([96], E), lambda half: floats(half, -12, 9)) if is_complex(E)
       else floats(tensor([640], E), -24, 12) for E in arguments]
