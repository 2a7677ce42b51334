// A group that spans replicas and partitions is ordered by replica first.
// Rule: cross_replica_and_partition orders it by partition first.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<4x2x3xi32> = [[[1, 2, 3], [4, 5, 6]], [[13, 14, 15], [16, 17, 18]], [[25, 26, 27], [28, 29, 30]], [[37, 38, 39], [40, 41, 42]]]
// expected 0: tensor<4x2x12xi32> = [25, 26, 27, 1, 2, 3, 37, 38, 39, 13, 14, 15, 28, 29, 30, 4, 5, 6, 40, 41, 42, 16, 17, 18, 25, 26, 27, 1, 2, 3, 37, 38, 39, 13, 14, 15, 28, 29, 30, 4, 5, 6, 40, 41, 42, 16, 17, 18, ... 48 more]
// wrong: [25, 26, 27, 37, 38, 39, 1, 2, 3, 13, 14, 15, 28, 29, 30, 40, 41, 42, 4, 5, 6, 16, 17, 18, 25, 26, 27, 37, 38, 39, 1, 2, 3, 13, 14, 15, 28, 29, 30, 40, 41, 42, 4, 5, 6, 16, 17, 18, ... 48 more] : tensor<4x2x12xi32>
module attributes {mhlo.num_partitions = 2 : i32, mhlo.num_replicas = 2 : i32} {
  func.func @main(%operands0: tensor<2x3xi32>) -> tensor<2x12xi32> {
    %0 = "stablehlo.all_gather"(%operands0) {
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>,
      replica_groups = dense<[[1, 0]]> : tensor<1x2xi64>,
      all_gather_dim = 1 : i64
    } : (tensor<2x3xi32>) -> tensor<2x12xi32>
    func.return %0 : tensor<2x12xi32>
  }
}
