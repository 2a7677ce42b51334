# yaml-language-server: $schema=../schemas/op.json
op: infeed
summary: Tensors that the host feeds in, then a token.
like: receiving

attributes:
  infeed_config: {label: I2, kind: string, default: "''"}

constraints:
  C1: 0 < size(results)
  C2:
    holds: all(is_tensor(x) for x in results[:-1])
    broken_by: {results: [token_type, token_type]}
  C3: is_token(results[-1])

semantics:
  results: "[*from_host(size(results) - 1), new_token()]"

cases:
  plain:
    standard: any
    sample: {infeed_config: "''"}

example:
  given:
    token: token_type
    incoming: "[literal([4, 5], i32)]"
    results: "[tensor([2], i32), token_type]"
  gives: [[4, 5]]
