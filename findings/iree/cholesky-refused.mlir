// cholesky is not implemented.
// Rule: It is an op of the spec.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1x1xf32> = [[1.0]]
// expected 0: tensor<1x1xf32> = [[1.0]]
// legal: any number
// accurate: 0.9999997 .. 1.0000004
// unsupported: module.mlir:3:8: error: failed to legalize operation 'stablehlo.cholesky' that was explicitly marked illegal: %0 = "stablehlo.cholesky"(%arg0) <{lower = true}> : (tensor<1x1xf32>) -> tensor<1x1xf32>
func.func @main(%a: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %0 = "stablehlo.cholesky"(%a) {lower = true} : (tensor<1x1xf32>) -> tensor<1x1xf32>
  func.return %0 : tensor<1x1xf32>
}
