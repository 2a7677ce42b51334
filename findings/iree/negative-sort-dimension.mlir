// A sort along a negative dimension is refused.
// Rule: sort C4 allows it.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1x1x1xf32> = [[[0.0]]]
// input 1: tensor<1x1x1xi32> = [[[0]]]
// input 2: tensor<1x1x1xf32> = [[[0.0]]]
// expected 0: tensor<1x1x1xf32> = [[[0.0]]]
// expected 1: tensor<1x1x1xi32> = [[[0]]]
// expected 2: tensor<1x1x1xf32> = [[[0.0]]]
// unsupported: module.mlir:4:16: error: 'iree_linalg_ext.sort' op dimension must be within (0, 3]
func.func @main(%inputs0: tensor<1x1x1xf32>, %inputs1: tensor<1x1x1xi32>, %inputs2: tensor<1x1x1xf32>) -> (tensor<1x1x1xf32>, tensor<1x1x1xi32>, tensor<1x1x1xf32>) {
  %0, %1, %2 = "stablehlo.sort"(%inputs0, %inputs1, %inputs2) ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<f32>, %arg5: tensor<f32>):
    %3 = "stablehlo.compare"(%arg0, %arg1) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %3 : tensor<i1>
  }) : (tensor<1x1x1xf32>, tensor<1x1x1xi32>, tensor<1x1x1xf32>) -> (tensor<1x1x1xf32>, tensor<1x1x1xi32>, tensor<1x1x1xf32>)
  func.return %0, %1, %2 : tensor<1x1x1xf32>, tensor<1x1x1xi32>, tensor<1x1x1xf32>
}
