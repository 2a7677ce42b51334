# yaml-language-server: $schema=../schemas/op.json
op: reverse
summary: Reverses the order of elements along some dimensions.
like: [movement, consuming]

operands:
  operand: {label: I1}
attributes:
  dimensions: {label: I2, kind: ints}
results:
  result: {type: type(operand)}

constraints:
  C1: type(operand) == type(result)
  C2: is_unique(dimensions)
  C3: 0 <= dimensions < rank(result)

semantics:
  result: flipped(operand, dimensions)

sample:
  operand: tensor(sizes, T)
  dimensions: some_of(range(size(sizes)), 1)

cases:
  chosen:
    vary: {dimensions: [[], [0], [2], [2, 0], [0, 1, 2]]}
    sample: {sizes: [2, 3, 4]}
  with-unit-dimension:
    why: Only the dimensions of size 1 are unchanged by reversing.
    standard: basic
    sample: {sizes: [3, 1, 2], dimensions: [1, 2]}
  twice:
    why: Two reversals cancel only along the dimensions that they share.
    sample:
      sizes: [2, 3, 4]
      operand: op('reverse', argument('x', tensor(sizes, T)), dimensions=[0, 1])
      dimensions: [1, 2]
  of-{source}:
    smoke: []
    sample: {operand: made}

example:
  given: {operand: "literal([[1, 2, 3], [4, 5, 6]], i32)", dimensions: [1]}
  gives: [[[3, 2, 1], [6, 5, 4]]]
