// collective_broadcast is not implemented.
// Rule: It is an op of the spec.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<4x1x1xf32> = [[[0.0]], [[0.0]], [[0.0]], [[0.0]]]
// expected 0: tensor<4x1x1xf32> = [[[0.0]], [[0.0]], [[0.0]], [[0.0]]]
// unsupported: UNIMPLEMENTED: HLO opcode `collective-broadcast` is not supported by XLA:CPU ThunkEmitter
module attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 4 : i32} {
  func.func @main(%operands0: tensor<1x1xf32>) -> tensor<1x1xf32> {
    %0 = "stablehlo.collective_broadcast"(%operands0) {
      replica_groups = dense<[[0, 2, 3, 1]]> : tensor<1x4xi64>
    } : (tensor<1x1xf32>) -> tensor<1x1xf32>
    func.return %0 : tensor<1x1xf32>
  }
}
