// %x = [2.5, -inf, nan]
// result = [true, false, false]
func.func @main(%x: tensor<3xf32>) -> tensor<3xi1> {
  %0 = "stablehlo.is_finite"(%x) : (tensor<3xf32>) -> tensor<3xi1>
  func.return %0 : tensor<3xi1>
}
