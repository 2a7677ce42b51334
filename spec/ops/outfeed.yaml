# yaml-language-server: $schema=../schemas/op.json
op: outfeed
summary: Gives tensors to the host.
like: sending

attributes:
  outfeed_config: {label: I3, kind: string, default: "''"}

semantics:
  result: to_host(inputs)

cases:
  plain:
    standard: any
    sample: {outfeed_config: "''"}

example:
  given: {inputs: "[literal([4, 5], i32)]", token: token_type, outgoing: inputs}
  gives: [[4, 5]]
