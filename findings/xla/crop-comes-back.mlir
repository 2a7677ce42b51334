// An element that a pad cropped comes back as the padding of the next reduce_window.
// Rule: reduce_window pads with its init value.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x6xi32> = [[3, -11, 18, 65, -25, 53]]
// expected 0: tensor<1x8xi32> = [[0, 0, 3, -8, 7, 83, 40, -25]]
// wrong: [[0, 0, 3, -8, 7, 83, 40, 28]] : tensor<1x8xi32>
func.func @main(%x: tensor<1x6xi32>) -> tensor<1x8xi32> {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1 = "stablehlo.pad"(%x, %0) {
    edge_padding_low = array<i64: 0, 2>,
    edge_padding_high = array<i64: 0, -1>,
    interior_padding = array<i64: 1, 0>
  } : (tensor<1x6xi32>, tensor<i32>) -> tensor<1x7xi32>
  %2 = "stablehlo.reduce_window"(%1, %0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %3 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %3 : tensor<i32>
  }) {
    window_dimensions = array<i64: 1, 2>,
    window_strides = array<i64: 1, 1>,
    base_dilations = array<i64: 1, 1>,
    window_dilations = array<i64: 1, 1>,
    padding = dense<[[0, 0], [1, 1]]> : tensor<2x2xi64>
  } : (tensor<1x7xi32>, tensor<i32>) -> tensor<1x8xi32>
  func.return %2 : tensor<1x8xi32>
}
