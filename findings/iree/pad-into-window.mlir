// A pad is merged into the next reduce_window without its interior padding.
// Rule: reduce_window sees the result of the pad.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<5x6xi32> = [[40, 18, -72, 45, 79, 41], [-95, -57, -82, -11, 90, 93], [-97, -56, 95, 49, 63, 86], [-73, -84, -89, 84, 74, 86], [-40, 69, -19, 96, -81, 61]]
// expected 0: tensor<11x10xi32> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 40, 58, -54, -27, 124, 120, 41, 0, 0, 0, 40, 58, -54, -27, 124, 120, 41, 0, 0, 0, -55, -94, -193, -120, 203, 303, 134, 0, 0, 0, -95, -152, -139, -93, 79, ... 62 more]
// wrong: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 40, 58, -54, -27, 124, 120, 41, 0, 0, 0, -55, -94, -193, -120, 203, 303, 134, 0, 0, 0, -152, -247, -154, 24, 315, 452, 220, 0, 0, 0, -265, -462, -273, 46, 349, ... 62 more] : tensor<11x10xi32>
func.func @main(%x: tensor<5x6xi32>) -> tensor<11x10xi32> {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1 = "stablehlo.pad"(%x, %0) {
    edge_padding_low = array<i64: 1, 2>,
    edge_padding_high = array<i64: 0, 0>,
    interior_padding = array<i64: 1, 0>
  } : (tensor<5x6xi32>, tensor<i32>) -> tensor<10x8xi32>
  %2 = "stablehlo.reduce_window"(%1, %0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %3 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %3 : tensor<i32>
  }) {
    window_dimensions = array<i64: 3, 2>,
    window_strides = array<i64: 1, 1>,
    base_dilations = array<i64: 1, 1>,
    window_dilations = array<i64: 1, 1>,
    padding = dense<[[2, 1], [2, 1]]> : tensor<2x2xi64>
  } : (tensor<10x8xi32>, tensor<i32>) -> tensor<11x10xi32>
  func.return %2 : tensor<11x10xi32>
}
