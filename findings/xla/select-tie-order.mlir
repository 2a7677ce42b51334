// Among tied elements of a padded window, select_and_scatter picks another than the first.
// Rule: select is folded over the window in ascending index order.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<7x5xf32> = [[0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, -2.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0]]
// input 1: tensor<4x6xf32> = [[1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]]
// expected 0: tensor<7x5xf32> = [[2.0, 1.0, 1.0, 1.0, 1.0], [2.0, 1.0, 0.0, 2.0, 1.0], [0.0, 0.0, 0.0, 0.0, 0.0], [2.0, 1.0, 1.0, 1.0, 1.0], [0.0, 0.0, 0.0, 0.0, 0.0], [2.0, 1.0, 1.0, 1.0, 1.0], [0.0, 0.0, 0.0, 0.0, 0.0]]
// legal: [2.0, 1.0, 1.0, 1.0, 1.0, 2.0, 1.0, -0.0 .. 0.0, 2.0, 1.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, 2.0, 1.0, 1.0, 1.0, 1.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, 2.0, 1.0, 1.0, 1.0, 1.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0, -0.0 .. 0.0]
// wrong: [[2.0, 1.0, 1.0, 1.0, 1.0], [2.0, 1.0, 0.0, 1.0, 1.0], [0.0, 0.0, 1.0, 0.0, 0.0], [2.0, 1.0, 1.0, 1.0, 1.0], [0.0, 0.0, 0.0, 0.0, 0.0], [2.0, 1.0, 1.0, 1.0, 1.0], [0.0, 0.0, 0.0, 0.0, 0.0]] : tensor<7x5xf32>
func.func @main(%operand: tensor<7x5xf32>, %source: tensor<4x6xf32>) -> tensor<7x5xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = "stablehlo.select_and_scatter"(%operand, %source, %0) ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
    %2 = "stablehlo.compare"(%arg0, %arg1) {comparison_direction = #stablehlo<comparison_direction GE>} : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %2 : tensor<i1>
  }, {
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
    %3 = "stablehlo.add"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %3 : tensor<f32>
  }) {
    window_dimensions = array<i64: 3, 2>,
    window_strides = array<i64: 2, 1>,
    padding = dense<1> : tensor<2x2xi64>
  } : (tensor<7x5xf32>, tensor<4x6xf32>, tensor<f32>) -> tensor<7x5xf32>
  func.return %1 : tensor<7x5xf32>
}
