// Some triangular solves abort on an index that is out of bounds.
// Rule: The modules are valid.
// Seen on StableHLO 1.17.0 in jaxlib 0.10.2.
//
// input 0: tensor<1x1x1xf32> = [[[1.0]]]
// input 1: tensor<1x1x1xf32> = [[[0.0]]]
// expected 0: tensor<1x1x1xf32> = [[[0.0]]]
// legal: any number
// accurate: -1e-45 .. 1e-45
// crash: killed by SIGABRT: LLVM ERROR: Incompatible index and shape found while flattening index
func.func @main(%a: tensor<1x1x1xf32>, %b: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
  %0 = "stablehlo.triangular_solve"(%a, %b) {
    left_side = false,
    lower = false,
    unit_diagonal = false,
    transpose_a = #stablehlo<transpose TRANSPOSE>
  } : (tensor<1x1x1xf32>, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
  func.return %0 : tensor<1x1x1xf32>
}
