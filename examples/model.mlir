// A softmax over each row, for trying 'hlospec eval' and 'hlospec check'.
func.func @main(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %weights = stablehlo.exponential %x : tensor<2x3xf32>
  %sums = stablehlo.reduce(%weights init: %zero) applies stablehlo.add across dimensions = [1]
    : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  %totals = stablehlo.broadcast_in_dim %sums, dims = [0] : (tensor<2xf32>) -> tensor<2x3xf32>
  %shares = stablehlo.divide %weights, %totals : tensor<2x3xf32>
  return %shares : tensor<2x3xf32>
}
