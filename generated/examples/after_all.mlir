// result = 7
func.func @main() -> tensor<i32> {
  %0 = "stablehlo.after_all"() : () -> !stablehlo.token
  %1 = "stablehlo.after_all"() : () -> !stablehlo.token
  %2 = "stablehlo.after_all"(%0, %1) : (!stablehlo.token, !stablehlo.token) -> !stablehlo.token
  %3 = stablehlo.constant dense<7> : tensor<i32>
  %4, %5 = "stablehlo.optimization_barrier"(%2, %3) : (!stablehlo.token, tensor<i32>) -> (!stablehlo.token, tensor<i32>)
  func.return %5 : tensor<i32>
}
