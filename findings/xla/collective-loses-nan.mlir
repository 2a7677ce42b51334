// A maximum or minimum across processes loses NaNs.
// Rule: maximum and minimum are IEEE-754's.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<4x1x1xf32> = [[[0.0]], [[0.0]], [[0.0]], [[-nan]]]
// expected 0: tensor<4x1x1xf32> = [[[-nan]], [[-nan]], [[-nan]], [[-nan]]]
// wrong: [[[0.0]], [[0.0]], [[0.0]], [[0.0]]] : tensor<4x1x1xf32>
module attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 4 : i32} {
  func.func @main(%operands0: tensor<1x1xf32>) -> tensor<1x1xf32> {
    %0 = "stablehlo.all_reduce"(%operands0) ({
    ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
      %1 = "stablehlo.maximum"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
      stablehlo.return %1 : tensor<f32>
    }) {replica_groups = dense<[[1, 0, 2, 3]]> : tensor<1x4xi64>} : (tensor<1x1xf32>) -> tensor<1x1xf32>
    func.return %0 : tensor<1x1xf32>
  }
}
