# yaml-language-server: $schema=../schemas/op.json
# For functions with a branch cut along the negative real axis.
like: [unary, approximated]

let:
  on_branch_cut: (real(operand) <= 0) & (imag(operand) == 0) & (sign_bit(imag(operand)) | (operand == 0))

sample:
  interesting: [0.999, 1.001, 4, 8, 27, 64, 1e-20, 1e20, 1e-300, 1e300]
