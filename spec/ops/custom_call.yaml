# yaml-language-server: $schema=../schemas/op.json
op: custom_call
summary: Calls code outside the module. The suite's only target, hlospec.identity, returns its operands.
types: [value, future]
forwards: true

operands:
  inputs: {label: I1, variadic: true}
attributes:
  call_target_name: {label: I2, kind: string}
  has_side_effect: {label: I3, kind: bool, default: false}
  backend_config: {label: I4, kind: any, default: None}
  api_version: {label: I5, kind: int32, default: 1}
  called_computations: {label: I6, kind: symbols, default: []}
  output_operand_aliases: {label: I7, kind: text, default: None}
results:
  results: {variadic: true}

constraints:
  config:
    holds: backend_config is None or is_dictionary(backend_config) == (api_version == 4)
    note: Not in upstream's text. The typed API, version 4, alone takes a dictionary.
    broken_by: {backend_config: "{'size': 1}", api_version: 1}

semantics:
  results: inputs if call_target_name == 'hlospec.identity' else external(call_target_name, inputs)

sample:
  inputs: "[tensor([2, 3], T), tensor([2], i32)]"
  results: type(inputs)
  call_target_name: "'hlospec.identity'"
  custom_calls: [call_target_name]

cases:
  plain:
    standard: any
    vary: {has_side_effect: [false, true]}
  typed:
    since: 1.3.0
    standard: basic
    sample:
      api_version: 4
      backend_config: "{'size': 3}"
      called_computations: "[function('unused', [T], lambda x: x)]"
      output_operand_aliases: >-
        '[#stablehlo.output_operand_alias<output_tuple_indices = [1], operand_index = 1, operand_tuple_indices = []>]'

example:
  given:
    inputs: "[literal([1, 2], i32)]"
    results: type(inputs)
    call_target_name: "'hlospec.identity'"
    custom_calls: [call_target_name]
  gives: [[1, 2]]
