// Most uses of 2- and 4-bit integers are refused.
// Rule: They are element types.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<154xi4> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ... 106 more]
// input 1: tensor<154xi4> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ... 106 more]
// expected 0: tensor<154xi4> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ... 106 more]
// unsupported: module.mlir:4:8: error: failed to legalize operation 'vector.maskedload' that was explicitly marked illegal: %26 = "vector.maskedload"(%9, %18, %25, %0) : (memref<154xi4>, index, vector<8xi1>, vector<8xi4>) -> vector<8xi4>
func.func @main(%lhs: tensor<154xi4>, %rhs: tensor<154xi4>) -> tensor<154xi4> {
  %0 = "stablehlo.add"(%lhs, %rhs) : (tensor<154xi4>, tensor<154xi4>) -> tensor<154xi4>
  func.return %0 : tensor<154xi4>
}
