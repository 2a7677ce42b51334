// Several uses of a 6-bit float abort the compiler.
// Rule: The f6 types are element types.
// Seen on jaxlib 0.10.2.
//
// constant 0: tensor<12xf32> = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
// expected 0: tensor<12xf6E2M3FN> = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
// crash: killed by SIGABRT: F0102 17:31:52.264060   24092 array.h:316] Check failed: std::distance(std::begin(container), std::end(container)) == num_elements() (0 vs. 12)
func.func @main() -> tensor<12xf6E2M3FN> {
  %operand = stablehlo.constant dense<0.0> : tensor<12xf32>
  %0 = "stablehlo.convert"(%operand) : (tensor<12xf32>) -> tensor<12xf6E2M3FN>
  func.return %0 : tensor<12xf6E2M3FN>
}
