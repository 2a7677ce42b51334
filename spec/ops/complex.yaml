# yaml-language-server: $schema=../schemas/op.json
op: complex
summary: Complex numbers from their real and imaginary halves.
like: binary
types: [f32, f64]

results:
  result: {types: complex, type: "tensor(shape(lhs), complex_type(lhs))"}

constraints:
  C1: type(lhs) == type(rhs)
  C2: shape(result) == shape(lhs)
  C3: element_type(result) == complex_type(lhs)

semantics:
  result: make_complex(lhs, rhs)

cases:
  twice: {standard: []}

example:
  given: {lhs: "literal([3, 0], f32)", rhs: "literal([-2, 0.5], f32)"}
  gives: [[3 - 2j, 0.5j]]
