// A float power is NaN for a negative base, and misses the special values.
// Rule: power is IEEE-754's pow.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1xf32> = [-2.0]
// input 1: tensor<1xf32> = [0.0]
// expected 0: tensor<1xf32> = [1.0]
// wrong: [nan] : tensor<1xf32>
func.func @main(%lhs: tensor<1xf32>, %rhs: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "stablehlo.power"(%lhs, %rhs) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  func.return %0 : tensor<1xf32>
}
