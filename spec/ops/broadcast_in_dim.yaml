# yaml-language-server: $schema=../schemas/op.json
op: broadcast_in_dim
summary: Repeats the operand to fill a larger shape, placing each of its dimensions as told.
like: broadcasting

attributes:
  broadcast_dimensions: {label: I2}

cases:
  dynamic: {standard: []}
  twice:
    why: A simplifier merges two broadcasts by composing their dimensions.
    sample:
      sizes: [2, 3, 3, 3]
      operand: expanded(argument('x', tensor([3, 3], T)), inner, [3, 3, 3])
      broadcast_dimensions: [3, 1, 2]
    vary: {inner: [[0, 1], [2, 0], [2, 1]]}

example:
  given:
    operand: literal([[1], [2]], i32)
    broadcast_dimensions: [1, 0]
    result: tensor([3, 2], i32)
  gives: [[[1, 2], [1, 2], [1, 2]]]
