// abs(x) >= 0 is simplified to true, although x may be NaN.
// Rule: In IEEE-754, every ordering with a NaN is false.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xf32> = [nan]
// expected 0: tensor<1xi1> = [false]
// wrong: [true] : tensor<1xi1>
func.func @main(%x: tensor<1xf32>) -> tensor<1xi1> {
  %0 = "stablehlo.abs"(%x) : (tensor<1xf32>) -> tensor<1xf32>
  %1 = stablehlo.constant dense<0.0> : tensor<1xf32>
  %2 = "stablehlo.compare"(%0, %1) {comparison_direction = #stablehlo<comparison_direction GE>} : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
  func.return %2 : tensor<1xi1>
}
