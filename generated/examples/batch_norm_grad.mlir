// %operand = [[1.0], [5.0]]
// %scale = [6.0]
// %mean = [3.0]
// %variance = [4.0]
// %grad_output = [[9.0], [0.0]]
// result = [[5.0], [-5.0]] (approximately)
// result = [-6.0] (approximately)
// result = [9.0] (approximately)
func.func @main(%operand: tensor<2x1xf32>, %scale: tensor<1xf32>, %mean: tensor<1xf32>, %variance: tensor<1xf32>, %grad_output: tensor<2x1xf32>) -> (tensor<2x1xf32>, tensor<1xf32>, tensor<1xf32>) {
  %0, %1, %2 = "stablehlo.batch_norm_grad"(%operand, %scale, %mean, %variance, %grad_output) {
    epsilon = 5.0 : f32,
    feature_index = 1 : i64
  } : (tensor<2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<2x1xf32>) -> (tensor<2x1xf32>, tensor<1xf32>, tensor<1xf32>)
  func.return %0, %1, %2 : tensor<2x1xf32>, tensor<1xf32>, tensor<1xf32>
}
