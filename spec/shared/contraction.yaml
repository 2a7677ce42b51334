# yaml-language-server: $schema=../schemas/op.json
# For ops that are a batch of matrix products, `left` times `right`. The product is reshaped to
# `product_shape` and transposed by `product_order`, which puts its elements in the result's order.
types: [any, per_tensor]
dequantizes: true

operands:
  lhs: {label: I1}
  rhs: {label: I2, types: [any, quantized]}
attributes:
  precision_config:
    {kind: enums, enum: precision, values: [DEFAULT, HIGH, HIGHEST], default: [DEFAULT, DEFAULT]}
results:
  result: {types: [any, quantized]}

let:
  quantizes: any(is_quantized(x) for x in [lhs, rhs, result])
  # Integers that make a float, and booleans that make a number, are converted first.
  widened: >-
    lambda x: x if is_inexact(x) == is_inexact(result) and is_boolean(x) == is_boolean(result)
    and is_complex(x) == is_complex(result) else rounded(x, result)
  arranged: "lambda x: reshaped(transposed(reshaped(x, product_shape), product_order), shape(result))"
  in_bf16: "lambda x: all(is_exact(real(x), bf16) & is_exact(imag(x), bf16))"
  full_precision: precision_config == [HIGHEST, HIGHEST] or (in_bf16(lhs) and in_bf16(rhs))
  largest_product: largest(reshaped(abs(rounded(lhs, c128)), [size(lhs)])) * largest(reshaped(abs(rounded(rhs, c128)), [size(rhs)]))
  whole_products: >-
    all(lhs == rounded(rounded(lhs, i64), lhs)) and all(rhs == rounded(rounded(rhs, i64), rhs))
    and largest_product <= capacity(lhs)
  # The relative error of a term, beyond its rounding to the result's type.
  slack: >-
    (0.0 if full_precision else 2.0 ** -6)
    + (roundoff(lhs) if is_inexact(lhs) and precision(lhs) < precision(result) and not whole_products else 0.0)

semantics:
  result: arranged(contract(widened(left), widened(right)))

latitude:
  order:
    why: >-
      The products may be summed in any order, and below HIGHEST precision the operands may be
      rounded, to bf16 at worst.
    when: is_inexact(result)
    allow: any_dot(widened(left), widened(right), slack, product_shape, product_order)
  overflow:
    why: Some order overflows, which is implementation-defined. Users rely on wrap-around.
    when: is_integer(result)
    where: arranged(dot_overflows(left, right, result))
    allow: anything()
    convention: exactly()
  narrow-products:
    why: The spec multiplies in the operands' type. Users rely on the result's wider one.
    when: element_type(lhs) != element_type(result) and not is_boolean(lhs) and largest_product > max_value(lhs)
    allow: anything()
    convention: any_dot(widened(left), widened(right), slack, product_shape, product_order) if is_inexact(result) else exactly()
  no-zero:
    why: The sum starts from zero, which the type does not hold.
    when: is_float(result) and min_value(result) > 0
    must_not_crash: true

sample:
  lhs_element: T
  rhs_element: rescaled(T, 0.5, 0) if is_quantized(T) else T
  result_element: rescaled(T, 2.0, zero_points(T)[0]) if is_quantized(T) else T
  lhs: tensor(lhs_shape, lhs_element)
  rhs: tensor(rhs_shape, rhs_element)
  result: tensor(result_shape, result_element)

data:
  default: factors(it, depth)

cases:
  precise:
    why: Operands that need every bit, at the precision that must keep them.
    smoke: [f32, f64]
    standard: [f32, f64, c64, bf16, f16]
    sample: {precision_config: [HIGHEST, HIGHEST]}
    data: {default: ordinary(it)}
  precision-{level}:
    smoke: f32
    standard: f32
    vary: {level: [DEFAULT, HIGH]}
    sample: {precision_config: [level, level]}
  wide-integers:
    why: Exact sums that a float, or a narrower integer, would get wrong.
    smoke: [i32, i64]
    standard: [i32, i64, ui32, ui64]
    data:
      default: clipped(random_integers(it, -2 ** (num_bits(it) // 2 - 3), 2 ** (num_bits(it) // 2 - 3)), it)
  overflowing:
    smoke: i32
    standard: [i32, i8, ui8]
    data: {default: ordinary(it)}
  non-finite:
    why: Zero times infinity is NaN, so no term may be skipped.
    smoke: f32
    standard: [f32, bf16, f64]
    input_sets: 4
    data:
      lhs: where(one_in(7, it), drawn_from([inf, -inf, nan], it), small(it, 1))
      rhs: small(it, 1)
  per-axis:
    smoke: per_tensor
    standard: per_tensor
    sample: {rhs: "per_axis_type(T, rhs_shape, rhs_axis, true)"}
  per-axis-result:
    smoke: per_tensor
    standard: []
    sample:
      rhs: per_axis_type(T, rhs_shape, rhs_axis, true)
      result: per_axis_type(T, result_shape, result_axis, false)
  hybrid:
    why: Float inputs with quantized weights.
    smoke: per_tensor
    standard: per_tensor
    sample: {lhs_element: f32, result_element: f32}
  non-finite-rhs:
    why: Zero times infinity is NaN, on whichever side the zero is.
    smoke: f32
    standard: [f32, bf16]
    input_sets: 4
    data:
      lhs: small(it, 1)
      rhs: where(one_in(7, it), drawn_from([inf, -inf, nan], it), small(it, 1))
  constant-weights:
    why: Constant weights beside a run-time input are rearranged while compiling.
    standard: basic
    sample:
      rhs: constant(small(tensor(rhs_shape, rhs_element), 3))
  inexact-operands:
    why: Operands that need every bit, at the precision that may round them.
    types: [f32, c64]
    smoke: f32
    standard: [f32, c64]
    data: {default: ordinary(it)}
