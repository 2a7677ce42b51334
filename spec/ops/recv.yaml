# yaml-language-server: $schema=../schemas/op.json
op: recv
summary: Tensors from the host or from another process, then a token.
like: [receiving, channel]

attributes:
  channel_id: {label: I2}
  channel_type: {label: I3}
  is_host_transfer: {label: I4}
  source_target_pairs: {label: I5}

let:
  host_type: HOST_TO_DEVICE

constraints:
  C5:
    holds: channel_type == (host_type if is_host_transfer else DEVICE_TO_DEVICE)
    note: Upstream's text repeats send's DEVICE_TO_HOST, which its verifier refuses here.

defined: is_host_transfer or size(senders) == 1

semantics:
  results: "[*(from_host(size(results) - 1) if is_host_transfer else from_channel(channel_id)[senders[0]]), new_token()]"

cases:
  ring:
    sample:
      results: [payload, token_type]
      token: >-
        op('send', argument('x', payload), op('after_all'), channel_id=channel_id,
           channel_type=channel_type, source_target_pairs=source_target_pairs)

example:
  given:
    token: token_type
    incoming: "[literal([4, 5], i32)]"
    results: "[tensor([2], i32), token_type]"
    channel_id: 1
    channel_type: HOST_TO_DEVICE
    is_host_transfer: true
  gives: [[4, 5]]
