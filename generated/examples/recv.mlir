// from the host = [4, 5]
// result = [4, 5]
func.func @main() -> tensor<2xi32> {
  %0 = "stablehlo.after_all"() : () -> !stablehlo.token
  %1, %2 = "stablehlo.recv"(%0) {
    channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>,
    is_host_transfer = true
  } : (!stablehlo.token) -> (tensor<2xi32>, !stablehlo.token)
  func.return %1 : tensor<2xi32>
}
