// %operand = [[5.0, 1.0], [9.0, 4.0]]
// %scale = [3.0, 1.0]
// %offset = [0.0, 10.0]
// %mean = [1.0, 1.0]
// %variance = [3.0, 8.0]
// result = [[6.0, 10.0], [12.0, 11.0]] (approximately)
func.func @main(%operand: tensor<2x2xf32>, %scale: tensor<2xf32>, %offset: tensor<2xf32>, %mean: tensor<2xf32>, %variance: tensor<2xf32>) -> tensor<2x2xf32> {
  %0 = "stablehlo.batch_norm_inference"(%operand, %scale, %offset, %mean, %variance) {
    epsilon = 1.0 : f32,
    feature_index = 1 : i64
  } : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  func.return %0 : tensor<2x2xf32>
}
