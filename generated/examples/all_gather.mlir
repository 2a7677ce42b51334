// %operands0 = [1, 2] | [3, 4]
// result = [[3, 4, 1, 2], [3, 4, 1, 2]]
module attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 2 : i32} {
  func.func @main(%operands0: tensor<2xi32>) -> tensor<4xi32> {
    %0 = "stablehlo.all_gather"(%operands0) {
      replica_groups = dense<[[1, 0]]> : tensor<1x2xi64>,
      all_gather_dim = 0 : i64
    } : (tensor<2xi32>) -> tensor<4xi32>
    func.return %0 : tensor<4xi32>
  }
}
