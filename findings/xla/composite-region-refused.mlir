// A composite with a region is refused.
// Rule: The regions are ignored once it is decomposed.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x1xf32> = [[0.0]]
// input 1: tensor<1x1xf32> = [[0.0]]
// expected 0: tensor<1x1xf32> = [[0.0]]
// expected 1: tensor<1x1xf32> = [[0.0]]
// unsupported: UNKNOWN: -:4:12: error: 'stablehlo.composite' op CompositeOp with regions not supported in StableHLO -> HLO conversion.
func.func @main(%inputs0: tensor<1x1xf32>, %inputs1: tensor<1x1xf32>) -> (tensor<1x1xf32>, tensor<1x1xf32>) {
  %0, %1 = "stablehlo.composite"(%inputs0, %inputs1) ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
    %2 = "stablehlo.add"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %2 : tensor<f32>
  }) {name = "example.exchange", decomposition = @exchange} : (tensor<1x1xf32>, tensor<1x1xf32>) -> (tensor<1x1xf32>, tensor<1x1xf32>)
  func.return %0, %1 : tensor<1x1xf32>, tensor<1x1xf32>
}

func.func private @exchange(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1xf32>) -> (tensor<1x1xf32>, tensor<1x1xf32>) {
  %0 = "stablehlo.reverse"(%arg1) {dimensions = array<i64: 1>} : (tensor<1x1xf32>) -> tensor<1x1xf32>
  func.return %0, %arg0 : tensor<1x1xf32>, tensor<1x1xf32>
}
