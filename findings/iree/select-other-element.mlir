// select_and_scatter picks another element of the window than select does.
// Rule: select is folded over the window in ascending index order.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<2x6x8x3xi32> = [-1, -1, -1, 0, -2, -1, -1, -1, 1, -1, 0, -2, -1, 2, -2, -1, 1, -2, 2, 1, 2, 1, -2, 2, 0, 1, -1, -1, -1, 0, -2, 2, 2, -1, -1, 1, 2, 1, 1, 2, 1, -1, -1, 1, -1, 2, 1, 1, ... 240 more]
// input 1: tensor<2x3x4x3xi32> = [-31, -8, 39, -68, -7, -40, -26, -33, -26, -33, -59, 31, 32, -84, -73, -26, 91, -83, 22, -41, 45, -66, -85, 22, -85, 17, 71, 67, 17, -8, 34, -49, 7, 14, -23, 61, 48, -69, 44, -90, 32, -99, 11, 55, -25, -93, 78, -23, ... 24 more]
// expected 0: tensor<2x6x8x3xi32> = [0, 0, 0, -31, 0, 0, -68, 0, 0, 0, 0, 0, 0, -33, 0, 0, 0, 0, -33, -59, 31, 0, 0, 0, 0, -8, 0, 0, 0, 39, 0, -7, -40, 0, 0, 0, -26, 0, -26, 0, 0, 0, 0, 0, 0, 0, 0, 0, ... 240 more]
// wrong: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -33, 0, 0, 0, 0, 0, 0, 0, 0, 0, 31, -31, -8, 0, 0, 0, 39, 0, -7, -40, -68, 0, 0, 0, 0, -26, -26, 0, 0, 0, 0, 0, -33, -59, 0, ... 240 more] : tensor<2x6x8x3xi32>
func.func @main(%operand: tensor<2x6x8x3xi32>, %source: tensor<2x3x4x3xi32>) -> tensor<2x6x8x3xi32> {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1 = "stablehlo.select_and_scatter"(%operand, %source, %0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %2 = "stablehlo.compare"(%arg0, %arg1) {comparison_direction = #stablehlo<comparison_direction GE>} : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %2 : tensor<i1>
  }, {
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %3 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %3 : tensor<i32>
  }) {
    window_dimensions = array<i64: 1, 2, 2, 1>,
    window_strides = array<i64: 1, 2, 2, 1>,
    padding = dense<0> : tensor<4x2xi64>
  } : (tensor<2x6x8x3xi32>, tensor<2x3x4x3xi32>, tensor<i32>) -> tensor<2x6x8x3xi32>
  func.return %1 : tensor<2x6x8x3xi32>
}
