// A result of dynamic shape aborts.
// Rule: Sizes may be dynamic.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<5x3xf32> = [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
// input 1: tensor<5x3xf32> = [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
// expected 0: tensor<5x3xf32> = [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
// crash: killed by SIGABRT: LLVM ERROR: dynamic result types are not supported at the moment
func.func @main(%lhs: tensor<?x3xf32, #stablehlo.bounds<8, ?>>, %rhs: tensor<?x3xf32, #stablehlo.bounds<8, ?>>) -> tensor<?x3xf32, #stablehlo.bounds<8, ?>> {
  %0 = "stablehlo.add"(%lhs, %rhs) : (tensor<?x3xf32, #stablehlo.bounds<8, ?>>, tensor<?x3xf32, #stablehlo.bounds<8, ?>>) -> tensor<?x3xf32, #stablehlo.bounds<8, ?>>
  func.return %0 : tensor<?x3xf32, #stablehlo.bounds<8, ?>>
}
