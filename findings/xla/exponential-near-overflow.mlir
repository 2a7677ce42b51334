// exp is 4 steps off or more just below overflow.
// Rule: The default profile allows 3.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xf32> = [88.7]
// expected 0: tensor<1xf32> = [3.3259769e+38]
// legal: any number
// accurate: 3.3259763e+38 .. 3.3259775e+38
// inaccurate: [3.325976e+38] : tensor<1xf32>
func.func @main(%operand: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "stablehlo.exponential"(%operand) : (tensor<1xf32>) -> tensor<1xf32>
  func.return %0 : tensor<1xf32>
}
