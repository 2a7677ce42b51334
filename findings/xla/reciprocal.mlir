// Division by a constant becomes multiplication by its reciprocal.
// Rule: divide is IEEE-754's correctly rounded division.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xf32> = [2.5]
// expected 0: tensor<1xf32> = [0.8333333]
// wrong: [0.8333334] : tensor<1xf32>
func.func @main(%lhs: tensor<1xf32>) -> tensor<1xf32> {
  %0 = stablehlo.constant dense<3.0> : tensor<1xf32>
  %1 = "stablehlo.divide"(%lhs, %0) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  func.return %1 : tensor<1xf32>
}
