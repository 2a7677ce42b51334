// The 4- and 6-bit floats, f8E3M4, f8E4M3 and f8E4M3B11FNUZ are refused.
// Rule: They are element types.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1xf8E3M4> = [0.0]
// input 1: tensor<1xf8E3M4> = [0.0]
// expected 0: tensor<1xf8E3M4> = [0.0]
// unsupported: module.mlir:3:1: error: 'hal.element_type' op unsupported element type
func.func @main(%lhs: tensor<1xf8E3M4>, %rhs: tensor<1xf8E3M4>) -> tensor<1xf8E3M4> {
  %0 = "stablehlo.add"(%lhs, %rhs) : (tensor<1xf8E3M4>, tensor<1xf8E3M4>) -> tensor<1xf8E3M4>
  func.return %0 : tensor<1xf8E3M4>
}
