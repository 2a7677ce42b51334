// An argument with a bounded size is refused.
// Rule: Sizes may be dynamic.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<5x3xf32> = [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
// input 1: tensor<5x3xf32> = [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
// expected 0: tensor<5x3xf32> = [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
// unsupported: UNIMPLEMENTED: Custom call target PadToStatic is not implemented.
func.func @main(%lhs: tensor<?x3xf32, #stablehlo.bounds<8, ?>>, %rhs: tensor<?x3xf32, #stablehlo.bounds<8, ?>>) -> tensor<?x3xf32, #stablehlo.bounds<8, ?>> {
  %0 = "stablehlo.add"(%lhs, %rhs) : (tensor<?x3xf32, #stablehlo.bounds<8, ?>>, tensor<?x3xf32, #stablehlo.bounds<8, ?>>) -> tensor<?x3xf32, #stablehlo.bounds<8, ?>>
  func.return %0 : tensor<?x3xf32, #stablehlo.bounds<8, ?>>
}
