// With a body of a wider type, the result comes back in the operands' type.
// Rule: The result has the body's element type.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<4x1x1xi8> = [[[0]], [[0]], [[0]], [[0]]]
// expected 0: tensor<4x1x1xi32> = [[[0]], [[0]], [[0]], [[0]]]
// wrong: result 0: expected tensor<4x1x1xi32>, got tensor<4x1x1xi8>
module attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 4 : i32} {
  func.func @main(%operands0: tensor<1x1xi8>) -> tensor<1x1xi32> {
    %0 = "stablehlo.all_reduce"(%operands0) ({
    ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
      %1 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      stablehlo.return %1 : tensor<i32>
    }) {replica_groups = dense<[[0, 1, 3, 2]]> : tensor<1x4xi64>} : (tensor<1x1xi8>) -> tensor<1x1xi32>
    func.return %0 : tensor<1x1xi32>
  }
}
