// %operands0 = [1] | [2] | [3]
// result = [[2], [2], [0]]
module attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 3 : i32} {
  func.func @main(%operands0: tensor<1xi32>) -> tensor<1xi32> {
    %0 = "stablehlo.collective_broadcast"(%operands0) {replica_groups = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<1xi32>) -> tensor<1xi32>
    func.return %0 : tensor<1xi32>
  }
}
