// The constant folder gives 0 for -1 to a negative power.
// Rule: power on integers is integer exponentiation.
// Seen on jaxlib 0.10.2.
//
// constant 0: tensor<2xi32> = [1, -1]
// constant 1: tensor<2xi32> = [1, -1]
// expected 0: tensor<2xi32> = [1, -1]
// wrong: [1, 0] : tensor<2xi32>
func.func @main() -> tensor<2xi32> {
  %lhs = stablehlo.constant dense<[1, -1]> : tensor<2xi32>
  %rhs = stablehlo.constant dense<[1, -1]> : tensor<2xi32>
  %0 = "stablehlo.power"(%lhs, %rhs) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  func.return %0 : tensor<2xi32>
}
