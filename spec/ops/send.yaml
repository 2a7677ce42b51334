# yaml-language-server: $schema=../schemas/op.json
op: send
summary: Sends tensors to the host or to another process.
like: [sending, channel]

attributes:
  channel_id: {label: I3}
  channel_type: {label: I4}
  is_host_transfer: {label: I5}
  source_target_pairs: {label: I6}

let:
  host_type: DEVICE_TO_HOST

constraints:
  C5: channel_type == (host_type if is_host_transfer else DEVICE_TO_DEVICE)

semantics:
  result: to_host(inputs) if is_host_transfer else to_channel(channel_id, from_processes(inputs))

cases:
  ring:
    sample:
      inputs: [payload]
      outputs: >-
        op('recv', produced, channel_id=channel_id, channel_type=channel_type,
           source_target_pairs=source_target_pairs, results=[payload, token_type])

example:
  given:
    inputs: "[literal([4, 5], i32)]"
    token: token_type
    outgoing: inputs
    channel_id: 1
    channel_type: DEVICE_TO_HOST
    is_host_transfer: true
  gives: [[4, 5]]
