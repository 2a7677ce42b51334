# yaml-language-server: $schema=../schemas/functions.json
functions:
  is_per_axis(x):
    doc: Whether the element type is quantized along a dimension.
    is: is_quantized(x) and quantization_dimension(x) is not None
  is_per_tensor(x):
    doc: Whether the element type is quantized with one scale.
    is: is_quantized(x) and quantization_dimension(x) is None
  baseline_type(x):
    doc: The type without its scales and zero points.
    is: tensor(shape(x), baseline_element_type(x))
  scalar(x):
    doc: The rank-0 tensor type of an element type, or of each in a list.
    is: "[tensor([], e) for e in element_type(x)] if is_list(x) else tensor([], x)"
  is_promotable(x, y):
    doc: Whether a body on `y` may reduce elements of `x`.
    let:
      same_kind: >-
        any(test(x) and test(y) for test in [is_boolean, is_integer, is_float, is_complex])
        or (is_quantized(x) and is_quantized(y) and expressed_type(x) == expressed_type(y))
    is: same_kind and num_bits(x) <= num_bits(y)
  is_fold_body(body, inputs):
    doc: Whether a region takes two scalars and gives one for each input, in a promoted type.
    let:
      results: output_types(body)
    is: >-
      size(results) == size(inputs) and input_types(body) == [*results, *results]
      and all(is_tensor(r) and rank(r) == 0 and is_promotable(x, r) for x, r in zip(inputs, results))
  same_but_for_axis(x, y):
    doc: Whether two element types are equal, apart from a per-axis type's dimension.
    is: >-
      element_type(x) == element_type(y) if not (is_per_axis(x) and is_per_axis(y))
      else same_storage(x, y) and scales(x) == scales(y) and zero_points(x) == zero_points(y)
  same_storage(x, y):
    doc: Whether two quantized types have the same storage type, limits and expressed type.
    is: all(f(x) == f(y) for f in [storage_type, expressed_type, storage_min, storage_max])
  sizes_of(x):
    doc: "`shape(x)`, for an op where an operand has that name."
    is: shape(x)
  promotion(E):
    doc: A wider type of the same kind, for a body to compute in.
    is: "{i8: i32, ui8: ui32, bf16: f32, f16: f32, f32: f64, c64: c128}[E]"
