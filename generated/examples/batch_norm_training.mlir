// %operand = [[1.0, 2.0], [5.0, 2.0]]
// %scale = [3.0, 1.0]
// %offset = [0.0, 10.0]
// result = [[-2.0, 10.0], [2.0, 10.0]] (approximately)
// result = [3.0, 2.0] (approximately)
// result = [4.0, 0.0] (approximately)
func.func @main(%operand: tensor<2x2xf32>, %scale: tensor<2xf32>, %offset: tensor<2xf32>) -> (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %0, %1, %2 = "stablehlo.batch_norm_training"(%operand, %scale, %offset) {
    epsilon = 5.0 : f32,
    feature_index = 1 : i64
  } : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>)
  func.return %0, %1, %2 : tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>
}
