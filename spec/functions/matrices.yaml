# yaml-language-server: $schema=../schemas/functions.json
# Matrices are the last two dimensions. A measure of one keeps both, with size 1.
functions:
  largest_element(x):
    doc: The greatest magnitude in each matrix.
    is: stacked([stacked([largest(largest(abs(x)))])])
  matrix_norm(x):
    doc: The greatest sum of magnitudes along a row of each matrix.
    is: stacked([stacked([largest(total(abs(x)))])])
  condition_number(lower):
    doc: By how much each lower triangular matrix can magnify a relative error.
    let:
      space: index_space(lower)
      identity: broadcast(where(space[-2] == space[-1], 1.0, 0.0), shape(lower))
    is: matrix_norm(where(space[-2] >= space[-1], lower, 0)) * matrix_norm(lower_solve(lower, identity))
  triangular(it, lower):
    doc: Well-conditioned triangular matrices of small whole numbers, with a real diagonal.
    let:
      row: index_space(it)[-2]
      col: index_space(it)[-1]
      inside: row > col if lower else row < col
    is: where(row == col, random_integers(it, 3, 5), where(inside, sparse(it, 1, 1 + shape(it)[-1] // 6), 0))
  gram(x):
    doc: Each matrix times its conjugate transpose.
    is: contract(x, conj(swapped(x)))
