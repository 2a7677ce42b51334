// f64 cbrt is 3 steps off for some arguments.
// Rule: The default profile allows 2.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1xf64> = [0.011807077420311191]
// expected 0: tensor<1xf64> = [0.22770931857121732]
// legal: any number
// accurate: 0.22770931857121726 .. 0.22770931857121737
// inaccurate: [0.22770931857121723] : tensor<1xf64>
func.func @main(%operand: tensor<1xf64>) -> tensor<1xf64> {
  %0 = "stablehlo.cbrt"(%operand) : (tensor<1xf64>) -> tensor<1xf64>
  func.return %0 : tensor<1xf64>
}
