// %operands0 = [1, 2] | [3, 4]
// result = [[1, 3], [2, 4]]
module attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 2 : i32} {
  func.func @main(%operands0: tensor<2xi32>) -> tensor<2xi32> {
    %0 = "stablehlo.all_to_all"(%operands0) {
      replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>,
      split_dimension = 0 : i64,
      concat_dimension = 0 : i64,
      split_count = 2 : i64
    } : (tensor<2xi32>) -> tensor<2xi32>
    func.return %0 : tensor<2xi32>
  }
}
