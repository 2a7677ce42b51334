// Collectives and concatenate mishandle packed 2-bit integers, and may corrupt the heap.
// Rule: i2 and ui2 are element types.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<4x2x3xi2> = [[[1, 1, 1], [1, 1, 1]], [[1, 1, 1], [1, 1, 1]], [[1, 1, 1], [1, 1, 1]], [[1, 1, 1], [1, 1, 1]]]
// expected 0: tensor<4x4x3xi2> = [[[1, 1, 1], [1, 1, 1], [1, 1, 1], [1, 1, 1]], [[1, 1, 1], [1, 1, 1], [1, 1, 1], [1, 1, 1]], [[1, 1, 1], [1, 1, 1], [1, 1, 1], [1, 1, 1]], [[1, 1, 1], [1, 1, 1], [1, 1, 1], [1, 1, 1]]]
// wrong: [[[1, 1, 1], [1, 1, 1], [0, 0, 0], [0, 0, 0]], [[1, 1, 1], [1, 1, 1], [0, 0, -1], [-1, -1, 1]], [[1, 1, 1], [1, 1, 1], [0, 0, 0], [0, 0, 0]], [[1, 1, 1], [1, 1, 1], [0, 0, -1], [-1, -1, 1]]] : tensor<4x4x3xi2>
module attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 4 : i32} {
  func.func @main(%operands0: tensor<2x3xi2>) -> tensor<4x3xi2> {
    %0 = "stablehlo.all_gather"(%operands0) {
      replica_groups = dense<[[3, 1], [0, 2]]> : tensor<2x2xi64>,
      all_gather_dim = 0 : i64
    } : (tensor<2x3xi2>) -> tensor<4x3xi2>
    func.return %0 : tensor<4x3xi2>
  }
}
