// The constant folder dies of an integer division by zero.
// Rule: Its result is implementation-defined; a compiler should survive it.
// Seen on jaxlib 0.10.2.
//
// constant 0: tensor<1xi32> = [0]
// constant 1: tensor<1xi32> = [0]
// expected 0: tensor<1xi32> = [-1]
// legal: anything
// a backend that all ones: [-1]
// a backend that zero: [0]
// a backend that dividend: [0]
// crash: killed by SIGFPE
func.func @main() -> tensor<1xi32> {
  %lhs = stablehlo.constant dense<0> : tensor<1xi32>
  %rhs = stablehlo.constant dense<0> : tensor<1xi32>
  %0 = "stablehlo.divide"(%lhs, %rhs) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  func.return %0 : tensor<1xi32>
}
