// The constant folder counts a negative number's leading zeros in the wrong width.
// Rule: count_leading_zeros counts within the element's own bits.
// Seen on jaxlib 0.10.2.
//
// constant 0: tensor<1xi32> = [-1]
// expected 0: tensor<1xi32> = [0]
// wrong: [-32] : tensor<1xi32>
func.func @main() -> tensor<1xi32> {
  %operand = stablehlo.constant dense<-1> : tensor<1xi32>
  %0 = "stablehlo.count_leading_zeros"(%operand) : (tensor<1xi32>) -> tensor<1xi32>
  func.return %0 : tensor<1xi32>
}
