// after_all, batch_norm_grad and the async ops are not implemented.
// Rule: They are ops of the spec.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1x1x1xf32> = [[[0.0]]]
// input 1: tensor<1xf32> = [0.0]
// input 2: tensor<1xf32> = [0.0]
// input 3: tensor<1xf32> = [0.0]
// input 4: tensor<1x1x1xf32> = [[[0.0]]]
// expected 0: tensor<1x1x1xf32> = [[[0.0]]]
// legal: any number
// accurate: -1e-45 .. 1e-45
// expected 1: tensor<1xf32> = [0.0]
// legal: any number
// accurate: -1e-45 .. 1e-45
// expected 2: tensor<1xf32> = [0.0]
// legal: any number
// accurate: -1e-45 .. 1e-45
// unsupported: module.mlir:3:16: error: failed to legalize operation 'stablehlo.batch_norm_grad' that was explicitly marked illegal: %0:3 = "stablehlo.batch_norm_grad"(%arg0, %arg1, %arg2, %arg3, %arg4) <{epsilon = 2.500000e-01 : f32, feature_index = 0 : i64}> : (tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1x1x1xf32>) -> (tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>)
func.func @main(%operand: tensor<1x1x1xf32>, %scale: tensor<1xf32>, %mean: tensor<1xf32>, %variance: tensor<1xf32>, %grad_output: tensor<1x1x1xf32>) -> (tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) {
  %0, %1, %2 = "stablehlo.batch_norm_grad"(%operand, %scale, %mean, %variance, %grad_output) {
    epsilon = 0.25 : f32,
    feature_index = 0 : i64
  } : (tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1x1x1xf32>) -> (tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>)
  func.return %0, %1, %2 : tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>
}
