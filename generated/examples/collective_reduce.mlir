// %operands0 = [1, 2] | [30, 40]
// result = [[0, 0], [31, 42]], among other legal results
module attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 2 : i32} {
  func.func @main(%operands0: tensor<2xi32>) -> tensor<2xi32> {
    %0 = "stablehlo.collective_reduce"(%operands0) ({
    ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
      %1 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      stablehlo.return %1 : tensor<i32>
    }) {replica_groups = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<2xi32>) -> tensor<2xi32>
    func.return %0 : tensor<2xi32>
  }
}
