// The constant folder ignores TOTALORDER.
// Rule: compare with TOTALORDER uses IEEE-754's totalOrder.
// Seen on jaxlib 0.10.2.
//
// constant 0: tensor<1xf32> = [0.0]
// constant 1: tensor<1xf32> = [nan]
// expected 0: tensor<1xi1> = [true]
// wrong: [false] : tensor<1xi1>
func.func @main() -> tensor<1xi1> {
  %lhs = stablehlo.constant dense<0.0> : tensor<1xf32>
  %rhs = stablehlo.constant dense<0x7FC00000> : tensor<1xf32>
  %0 = "stablehlo.compare"(%lhs, %rhs) {
    comparison_direction = #stablehlo<comparison_direction LT>,
    compare_type = #stablehlo<comparison_type TOTALORDER>
  } : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
  func.return %0 : tensor<1xi1>
}
