// x + 0 and x - -0 are simplified to x, which is wrong for -0.
// Rule: In IEEE-754, -0 + 0 is +0.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xf32> = [-0.0]
// expected 0: tensor<1xf32> = [0.0]
// wrong: [-0.0] : tensor<1xf32>
func.func @main(%lhs: tensor<1xf32>) -> tensor<1xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<1xf32>
  %1 = "stablehlo.add"(%lhs, %0) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  func.return %1 : tensor<1xf32>
}
