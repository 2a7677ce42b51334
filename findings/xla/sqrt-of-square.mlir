// sqrt(x * x) becomes abs(x), although the product overflows.
// Rule: Overflow gives IEEE-754's default result, infinity.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xf32> = [3.4028235e+38]
// expected 0: tensor<1xf32> = [inf]
// wrong: [3.4028235e+38] : tensor<1xf32>
func.func @main(%x: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "stablehlo.multiply"(%x, %x) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %1 = "stablehlo.sqrt"(%0) : (tensor<1xf32>) -> tensor<1xf32>
  func.return %1 : tensor<1xf32>
}
