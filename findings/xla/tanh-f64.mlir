// f64 tanh is 7 steps short of 1 just below 20.
// Rule: The default profile allows 6.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xf64> = [-19.999999999999996]
// expected 0: tensor<1xf64> = [-1.0]
// legal: any number
// accurate: -1.0000000000000013 .. -0.9999999999999993
// inaccurate: [-0.9999999999999992] : tensor<1xf64>
func.func @main(%operand: tensor<1xf64>) -> tensor<1xf64> {
  %0 = "stablehlo.tanh"(%operand) : (tensor<1xf64>) -> tensor<1xf64>
  func.return %0 : tensor<1xf64>
}
