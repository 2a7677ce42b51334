// async_start of anything but a collective of one operand is refused.
// Rule: async_start C2 allows the slicing ops.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<4x3xf32> = [[49.0, 50.0, 51.0], [52.0, 53.0, 54.0], [55.0, 56.0, 57.0], [58.0, 59.0, 60.0]]
// expected 0: tensor<3x2xf32> = [[52.0, 54.0], [55.0, 57.0], [58.0, 60.0]]
// unsupported: UNKNOWN: -:3:8: error: 'stablehlo.async_start' op unsupported op in async_start: stablehlo.slice
func.func @main(%operands0: tensor<4x3xf32>) -> tensor<3x2xf32> {
  %0 = "stablehlo.async_start"(%operands0) ({
  ^bb0(%arg0: tensor<4x3xf32>):
    %1 = "stablehlo.slice"(%arg0) {
      start_indices = array<i64: 1, 0>,
      limit_indices = array<i64: 4, 3>,
      strides = array<i64: 1, 2>
    } : (tensor<4x3xf32>) -> tensor<3x2xf32>
    stablehlo.return %1 : tensor<3x2xf32>
  }) : (tensor<4x3xf32>) -> !stablehlo.future<tensor<3x2xf32>>
  %2 = "stablehlo.async_done"(%0) : (!stablehlo.future<tensor<3x2xf32>>) -> tensor<3x2xf32>
  func.return %2 : tensor<3x2xf32>
}
