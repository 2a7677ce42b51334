// Malformed source_target_pairs on send or recv abort the compiler.
// Rule: C1 demands two columns.
// Seen on jaxlib 0.10.2.
//
// crash: killed by SIGABRT: terminate called after throwing an instance of 'absl::lts_20260107::BadStatusOrAccess'
module attributes {mhlo.num_partitions = 3 : i32, mhlo.num_replicas = 1 : i32} {
  func.func @main() -> tensor<2x3xf32> {
    %0 = "stablehlo.after_all"() : () -> !stablehlo.token
    %1, %2 = "stablehlo.recv"(%0) {
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>,
      source_target_pairs = dense<[[0, 1, 0], [1, 2, 1], [2, 0, 2]]> : tensor<3x3xi64>
    } : (!stablehlo.token) -> (tensor<2x3xf32>, !stablehlo.token)
    func.return %1 : tensor<2x3xf32>
  }
}
