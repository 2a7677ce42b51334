// A body that computes in a wider type aborts.
// Rule: A body's type may be a promotion of the operands'.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1x1xi8> = [[0]]
// expected 0: tensor<1xi32> = [0]
// crash: killed by SIGABRT: LLVM ERROR: Expected same type for an SSA register and its evaluated value
func.func @main(%inputs0: tensor<1x1xi8>) -> tensor<1xi32> {
  %0 = stablehlo.constant dense<0> : tensor<i8>
  %1 = "stablehlo.reduce"(%inputs0, %0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %2 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %2 : tensor<i32>
  }) {dimensions = array<i64: 0>} : (tensor<1x1xi8>, tensor<i8>) -> tensor<1xi32>
  func.return %1 : tensor<1xi32>
}
