// An integer power uses only six bits of its exponent, so 0 to the 64th is 1.
// Rule: power on integers is integer exponentiation.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xi32> = [1073741824]
// expected 0: tensor<1xi32> = [0]
// wrong: [1] : tensor<1xi32>
func.func @main(%rhs: tensor<1xi32>) -> tensor<1xi32> {
  %0 = stablehlo.constant dense<0> : tensor<1xi32>
  %1 = "stablehlo.power"(%0, %rhs) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  func.return %1 : tensor<1xi32>
}
