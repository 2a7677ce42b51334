// A body that computes in a wider type is refused.
// Rule: A body's type may be a promotion of the operands'.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1x1xi8> = [[0]]
// expected 0: tensor<1xi32> = [0]
// unsupported: module.mlir:5:8: error: 'linalg.fill' op expected fill value type ('i8') to match output element type ('i32')
func.func @main(%inputs0: tensor<1x1xi8>) -> tensor<1xi32> {
  %0 = stablehlo.constant dense<0> : tensor<i8>
  %1 = "stablehlo.reduce"(%inputs0, %0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %2 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %2 : tensor<i32>
  }) {dimensions = array<i64: 0>} : (tensor<1x1xi8>, tensor<i8>) -> tensor<1xi32>
  func.return %1 : tensor<1xi32>
}
