// TOTALORDER is ignored.
// Rule: compare with TOTALORDER uses IEEE-754's totalOrder.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1xf32> = [0.0]
// input 1: tensor<1xf32> = [nan]
// expected 0: tensor<1xi1> = [true]
// wrong: [false] : tensor<1xi1>
func.func @main(%lhs: tensor<1xf32>, %rhs: tensor<1xf32>) -> tensor<1xi1> {
  %0 = "stablehlo.compare"(%lhs, %rhs) {
    comparison_direction = #stablehlo<comparison_direction LT>,
    compare_type = #stablehlo<comparison_type TOTALORDER>
  } : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
  func.return %0 : tensor<1xi1>
}
