// Invalid modules that upstream's verifier lets through are compiled.
// Rule: The constraints that have a verifier_gap.
// Seen on IREE 3.14.0rc20261115.
//
// accepted-invalid: compiled a module that breaks collective_permute C4
module attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 3 : i32} {
  func.func @main(%operand: tensor<1xi32>) -> tensor<1xi32> {
    %0 = "stablehlo.collective_permute"(%operand) {
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>,
      source_target_pairs = dense<[[0, 2], [2, 1]]> : tensor<2x2xi64>
    } : (tensor<1xi32>) -> tensor<1xi32>
    func.return %0 : tensor<1xi32>
  }
}
