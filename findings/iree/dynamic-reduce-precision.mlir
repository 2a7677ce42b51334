// reduce_precision of a dynamic shape aborts the compiler.
// Rule: Sizes may be dynamic.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<5x3xf32> = [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
// expected 0: tensor<5x3xf32> = [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]
// crash: killed by SIGABRT: LLVM ERROR: could not reify
func.func @main(%operand: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = "stablehlo.reduce_precision"(%operand) {exponent_bits = 5 : i32, mantissa_bits = 2 : i32} : (tensor<?x3xf32>) -> tensor<?x3xf32>
  func.return %0 : tensor<?x3xf32>
}
