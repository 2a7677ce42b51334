// %operand = [1] | [2] | [3]
// result = [[0], [3], [1]]
module attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 3 : i32} {
  func.func @main(%operand: tensor<1xi32>) -> tensor<1xi32> {
    %0 = "stablehlo.collective_permute"(%operand) {
      source_target_pairs = dense<[[0, 2], [2, 1]]> : tensor<2x2xi64>
    } : (tensor<1xi32>) -> tensor<1xi32>
    func.return %0 : tensor<1xi32>
  }
}
