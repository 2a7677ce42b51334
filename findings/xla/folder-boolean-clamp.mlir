// The constant folder clamps booleans in signed order.
// Rule: clamp is minimum(maximum(operand, min), max), which are AND and OR on booleans.
// Seen on jaxlib 0.10.2.
//
// constant 0: tensor<1xi1> = [false]
// constant 1: tensor<1xi1> = [false]
// constant 2: tensor<1xi1> = [true]
// expected 0: tensor<1xi1> = [false]
// wrong: [true] : tensor<1xi1>
func.func @main() -> tensor<1xi1> {
  %min = stablehlo.constant dense<false> : tensor<1xi1>
  %operand = stablehlo.constant dense<false> : tensor<1xi1>
  %max = stablehlo.constant dense<true> : tensor<1xi1>
  %0 = "stablehlo.clamp"(%min, %operand, %max) : (tensor<1xi1>, tensor<1xi1>, tensor<1xi1>) -> tensor<1xi1>
  func.return %0 : tensor<1xi1>
}
