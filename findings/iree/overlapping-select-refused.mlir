// select_and_scatter is refused unless its windows are disjoint and unpadded.
// Rule: Windows may overlap.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<4x6xi32> = [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]]
// input 1: tensor<3x7xi32> = [[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0]]
// expected 0: tensor<4x6xi32> = [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]]
// unsupported: module.mlir:4:8: error: failed to legalize operation 'stablehlo.select_and_scatter' that was explicitly marked illegal: %2 = "stablehlo.select_and_scatter"(%arg0, %arg1, %1) <{padding = dense<1> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 1>}> ({...}, {...}) : (tensor<4x6xi32>, tensor<3x7xi32>, tensor<i32>) -> tensor<4x6xi32>
func.func @main(%operand: tensor<4x6xi32>, %source: tensor<3x7xi32>) -> tensor<4x6xi32> {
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
    window_dimensions = array<i64: 2, 2>,
    window_strides = array<i64: 2, 1>,
    padding = dense<1> : tensor<2x2xi64>
  } : (tensor<4x6xi32>, tensor<3x7xi32>, tensor<i32>) -> tensor<4x6xi32>
  func.return %1 : tensor<4x6xi32>
}
