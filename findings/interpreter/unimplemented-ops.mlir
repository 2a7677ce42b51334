// The batch norms, cholesky, the rng ops and the async ops abort.
// Rule: They are ops of the spec.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1x1xf32> = [[1.0]]
// expected 0: tensor<1x1xf32> = [[1.0]]
// legal: any number
// accurate: 0.9999997 .. 1.0000004
// crash: killed by SIGABRT: LLVM ERROR: Operation stablehlo.cholesky is unsupported at the moment. However, this operation can be decomposed into supported operations, so it is possible to transform it into supported form as a workaround. Visit https://github.com/openxla/stablehlo/issues/1571 to learn more about the workaround and the roadmap for supporting this operation.
func.func @main(%a: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %0 = "stablehlo.cholesky"(%a) : (tensor<1x1xf32>) -> tensor<1x1xf32>
  func.return %0 : tensor<1x1xf32>
}
