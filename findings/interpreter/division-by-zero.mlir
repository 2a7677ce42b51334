// An integer division by zero kills the process.
// Rule: Its result is implementation-defined; a process should survive it.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1xi32> = [0]
// input 1: tensor<1xi32> = [0]
// expected 0: tensor<1xi32> = [-1]
// legal: anything
// a backend that all ones: [-1]
// a backend that zero: [0]
// a backend that dividend: [0]
// crash: killed by SIGFPE
func.func @main(%lhs: tensor<1xi32>, %rhs: tensor<1xi32>) -> tensor<1xi32> {
  %0 = "stablehlo.divide"(%lhs, %rhs) : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  func.return %0 : tensor<1xi32>
}
