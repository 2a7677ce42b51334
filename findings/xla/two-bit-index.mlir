// An update at an i2 index writes out of bounds.
// Rule: dynamic_update_slice clamps its start.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x3xi32> = [[0, 0, 0]]
// input 1: tensor<1x1xi32> = [[0]]
// input 2: tensor<i2> = 0
// input 3: tensor<i2> = 0
// expected 0: tensor<1x3xi32> = [[0, 0, 0]]
// crash: killed by SIGABRT: free(): invalid pointer
func.func @main(%operand: tensor<1x3xi32>, %update: tensor<1x1xi32>, %start_indices0: tensor<i2>, %start_indices1: tensor<i2>) -> tensor<1x3xi32> {
  %0 = "stablehlo.dynamic_update_slice"(%operand, %update, %start_indices0, %start_indices1) : (tensor<1x3xi32>, tensor<1x1xi32>, tensor<i2>, tensor<i2>) -> tensor<1x3xi32>
  func.return %0 : tensor<1x3xi32>
}
