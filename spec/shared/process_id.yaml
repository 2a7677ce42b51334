# yaml-language-server: $schema=../schemas/op.json
types: ui32

results:
  result: {rank: 0, type: scalar(ui32)}

cases:
  grid-{R}x{P}:
    vary: {R: [1, 4, 2], P: [1, 2]}
    when: R * P <= 4
    sample: {grid: [R, P]}
