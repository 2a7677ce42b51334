// f64 log_plus_one is tens of steps off near -0.41.
// Rule: The default profile allows 3.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x1x1xf64> = [[[-0.4051774770412877]]]
// expected 0: tensor<1x1x1xf64> = [[[-0.5194921986727159]]]
// legal: any number
// accurate: -0.5194921986727162 .. -0.5194921986727156
// inaccurate: [[[-0.519492198672708]]] : tensor<1x1x1xf64>
func.func @main(%operand: tensor<1x1x1xf64>) -> tensor<1x1x1xf64> {
  %0 = "stablehlo.log_plus_one"(%operand) : (tensor<1x1x1xf64>) -> tensor<1x1x1xf64>
  func.return %0 : tensor<1x1x1xf64>
}
