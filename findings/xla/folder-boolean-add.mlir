// The constant folder gives false for true + true.
// Rule: add on booleans is OR.
// Seen on jaxlib 0.10.2.
//
// constant 0: tensor<1xi1> = [true]
// constant 1: tensor<1xi1> = [true]
// expected 0: tensor<1xi1> = [true]
// wrong: [false] : tensor<1xi1>
func.func @main() -> tensor<1xi1> {
  %lhs = stablehlo.constant dense<true> : tensor<1xi1>
  %rhs = stablehlo.constant dense<true> : tensor<1xi1>
  %0 = "stablehlo.add"(%lhs, %rhs) : (tensor<1xi1>, tensor<1xi1>) -> tensor<1xi1>
  func.return %0 : tensor<1xi1>
}
