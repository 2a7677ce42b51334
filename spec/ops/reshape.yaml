# yaml-language-server: $schema=../schemas/op.json
op: reshape
summary: The same elements, in the same order, under another shape.
like: [reshaping, consuming]

cases:
  dynamic: {dynamic: operand}
  of-{source}:
    sample: {operand: made, new_sizes: [9, 9]}

example:
  given: {operand: "literal([[1, 2], [3, 4], [5, 6]], i32)", result: "tensor([2, 3], i32)"}
  gives: [[[1, 2, 3], [4, 5, 6]]]
