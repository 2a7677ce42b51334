// An integer power uses only six bits of its exponent, so 0 to the 64th is 1.
// Rule: power on integers is integer exponentiation.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<12xi32> = [0, 1, 2, 3, 7, 100, 2147483647, 2147483646, 1073741824, 31, 32, 33]
// expected 0: tensor<12xi32> = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
// wrong: [1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0] : tensor<12xi32>
func.func @main(%rhs: tensor<12xi32>) -> tensor<12xi32> {
  %0 = stablehlo.constant dense<0> : tensor<12xi32>
  %1 = "stablehlo.power"(%0, %rhs) : (tensor<12xi32>, tensor<12xi32>) -> tensor<12xi32>
  func.return %1 : tensor<12xi32>
}
