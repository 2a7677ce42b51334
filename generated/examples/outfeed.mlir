// %inputs0 = [4, 5]
// result = [4, 5]
func.func @main(%inputs0: tensor<2xi32>) {
  %0 = "stablehlo.after_all"() : () -> !stablehlo.token
  %1 = "stablehlo.outfeed"(%inputs0, %0) : (tensor<2xi32>, !stablehlo.token) -> !stablehlo.token
  func.return
}
