# yaml-language-server: $schema=../schemas/op.json
op: sort
summary: Sorts the inputs together along one dimension, by a comparator that says "less than".
types: [any, per_tensor]

operands:
  inputs: {label: I1, variadic: true}
attributes:
  dimension: {label: I2, kind: int, default: -1}
  is_stable: {label: I3, kind: bool, default: false}
regions:
  comparator: {label: I4}
results:
  results: {variadic: true, type: type(inputs)}

let:
  R: rank(inputs[0])
  axis: dimension % R
  keys: "[slices_along(x, [axis]) for x in inputs]"
  order: sorting_order(comparator, keys)
  sorted_keys: "[along(x, order, -1) for x in keys]"
  restored: "lambda x: transposed(x, placed([R - 1], [axis], range(R - 1)))"

constraints:
  C1:
    holds: 0 < size(inputs)
    broken_by: {inputs: [], comparator: "region([], lambda _: constant(true, i1))"}
  C2: type(inputs) == type(results)
  C3:
    holds: same([shape(x) for x in [*inputs, *results]])
  C4: -R <= dimension < R
  C5: >-
    input_types(comparator) == flatten([scalar([x, x]) for x in inputs])
    and output_types(comparator) == [scalar(i1)]

semantics:
  results: "[restored(x) for x in sorted_keys]"

latitude:
  ties:
    why: Unless the sort is stable, elements that tie may come in any order.
    when: not is_stable
    allow: any_in_group(restored(tie_groups(comparator, sorted_keys)))
  unordered:
    why: A comparator that does not order NaN is no order at all.
    when: not has_law(comparator, 'total') and any(is_nan(inputs[0]))
    allow: anything()

sample:
  R: 2
  how: "'less'"
  elements: [T]
  sizes: replaced(any_shape(R), dimension % R, number(5, 9))
  inputs: "[tensor(sizes, E) for E in elements]"
  dimension: number(0, R - 1)
  is_stable: true
  comparator: named(how, elements)

data:
  inputs:
    k > 0: counting(it, 0)
    input_set == 0 or is_complex(it): small(it, 2)
    input_set == 1 and how == 'total_less': special(it)
    input_set == 1: drawn_from(keeping(normal(edges(it)), ~is_nan(normal(edges(it)))), it)
    else: ordinary(it)

cases:
  random:
    smoke: popular
    standard: every
    constants: basic
    sample: {elements: [T, i32]}
  alone:
    standard: [basic, ui8, bf16]
    draws: 2
    vary: {how: "['less', 'greater']", is_stable: [true, false], R: [1, 2, 3]}
  with-payload:
    why: Duplicate keys show whether the sort is stable, and whether payloads follow their keys.
    standard: basic
    constants: i32
    draws: 3
    vary: {how: "['less', 'greater']", is_stable: [true, false], dimension: [0, 1, -1, -3]}
    sample: {R: 3, elements: [T, i32, f32]}
  two-keys:
    standard: basic
    sample: {how: "'lexicographic'", elements: [T, i32, i64]}
    data: {inputs: "small(it, 1) if k < 2 else counting(it, 0)"}
  total-order:
    types: float
    smoke: [f32, bf16]
    standard: [f32, f64, bf16, f16]
    constants: f32
    sample: {how: "'total_less'", elements: [T, i32], sizes: [2, 24], dimension: 1}
  long:
    why: Past the length at which libraries stop sorting by insertion, which is stable by accident.
    standard: basic
    input_sets: 2
    vary: {sizes: [[40], [1100]], how: "['less', 'greater']"}
    sample: {elements: [T, i32], dimension: 0}
  defaults:
    standard: basic
    sample: {sizes: [3, 5], dimension: None, is_stable: None}
  trivial:
    smoke: []
    standard: basic
    vary: {sizes: [[0, 3], [1, 3]]}
    sample: {dimension: 0}
  dynamic:
    smoke: []
    standard: f32
    tags: dynamic
    dynamic: all
  by-second:
    why: The key need not be the first operand.
    standard: basic
    sample: {how: "'second_less'", elements: [T, i32]}
    data: {inputs: "small(it, 3) if k else counting(it, 0)"}
  long-alone:
    why: A sort without a payload takes a library's own path, which works in blocks.
    smoke: f32
    standard: [basic, ui8]
    input_sets: 1
    sample: {sizes: [2100], dimension: 0}
    data: {inputs: ordinary(it)}

example:
  given:
    inputs: "[literal([3, 1, 3, 2], i32), literal([10, 20, 30, 40], i32)]"
    dimension: 0
    is_stable: true
    comparator: named('less', [i32, i32])
  gives: [[1, 2, 3, 3], [20, 40, 10, 30]]
