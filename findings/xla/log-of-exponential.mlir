// log(exp(x)) becomes x, although exp(x) overflows.
// Rule: Overflow gives IEEE-754's default result, infinity.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xf32> = [100.0]
// expected 0: tensor<1xf32> = [inf]
// wrong: [100.0] : tensor<1xf32>
func.func @main(%x: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "stablehlo.exponential"(%x) : (tensor<1xf32>) -> tensor<1xf32>
  %1 = "stablehlo.log"(%0) : (tensor<1xf32>) -> tensor<1xf32>
  func.return %1 : tensor<1xf32>
}
