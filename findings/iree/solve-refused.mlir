// triangular_solve is not implemented.
// Rule: It is an op of the spec.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1x1xf32> = [[1.0]]
// input 1: tensor<1x1xf32> = [[0.0]]
// expected 0: tensor<1x1xf32> = [[0.0]]
// legal: any number
// accurate: -1e-45 .. 1e-45
// unsupported: module.mlir:3:8: error: failed to legalize operation 'stablehlo.triangular_solve' that was explicitly marked illegal: %0 = "stablehlo.triangular_solve"(%arg0, %arg1) <{left_side = true, lower = true, transpose_a = #stablehlo<transpose NO_TRANSPOSE>, unit_diagonal = false}> : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
func.func @main(%a: tensor<1x1xf32>, %b: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %0 = "stablehlo.triangular_solve"(%a, %b) {
    left_side = true,
    lower = true,
    unit_diagonal = false,
    transpose_a = #stablehlo<transpose NO_TRANSPOSE>
  } : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
  func.return %0 : tensor<1x1xf32>
}
