# yaml-language-server: $schema=../schemas/op.json
op: async_done
summary: Waits for a future, and gives its value.
like: asynchronous

operands:
  operand: {label: I1, types: future}
results:
  result: {type: "members(type(operand))[0]"}

constraints:
  C1:
    holds: "[result] == members(type(operand))"
    broken_by: {result: "tensor([3], i32)"}

semantics:
  result: operand[0]

sample:
  operand: op('async_start', [argument('x', like, k) for k, like in enumerate(sources)], body=work)

example:
  given:
    operand: >-
      op('async_start', constant(literal([4, 5, 6], i32)),
         body=region([tensor([3], i32)], lambda x: op('slice', x, start_indices=[1], limit_indices=[3], strides=[1])))
  gives: [[5, 6]]
