# yaml-language-server: $schema=../schemas/op.json
op: iota
summary: Each element's own index along one dimension.
like: counting

attributes:
  iota_dimension: {label: I1}
results:
  output: {}

let:
  counted: output

constraints:
  C1: 0 <= iota_dimension < rank(output)

semantics:
  output: positions

sample:
  output: tensor(sizes, T)

cases:
  dynamic: {standard: []}

example:
  given: {iota_dimension: 1, output: "tensor([2, 3], i32)"}
  gives: [[[0, 1, 2], [0, 1, 2]]]
