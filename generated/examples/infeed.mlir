// from the host = [4, 5]
// result = [4, 5]
func.func @main() -> tensor<2xi32> {
  %0 = "stablehlo.after_all"() : () -> !stablehlo.token
  %1, %2 = "stablehlo.infeed"(%0) : (!stablehlo.token) -> (tensor<2xi32>, !stablehlo.token)
  func.return %1 : tensor<2xi32>
}
