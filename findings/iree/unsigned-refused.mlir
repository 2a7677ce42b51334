// Unsigned tensors are refused in reverse, control flow and calls.
// Rule: These ops take any element type.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1x1xui32> = [[0]]
// expected 0: tensor<1x1xui32> = [[0]]
// unsupported: module.mlir:3:8: error: failed to legalize operation 'linalg.generic' that was explicitly marked illegal: %2 = "linalg.generic"(%1) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({...}) : (tensor<1x1xui32>) -> tensor<1x1xui32>
func.func @main(%operand: tensor<1x1xui32>) -> tensor<1x1xui32> {
  %0 = "stablehlo.reverse"(%operand) {dimensions = array<i64: 0>} : (tensor<1x1xui32>) -> tensor<1x1xui32>
  func.return %0 : tensor<1x1xui32>
}
