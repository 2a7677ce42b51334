// Invalid modules that upstream's verifier lets through are compiled.
// Rule: The constraints that have a verifier_gap.
// Seen on jaxlib 0.10.2.
//
// accepted-invalid: compiled a module that breaks dot_general C13
func.func @main(%lhs: tensor<2x2xi32>, %rhs: tensor<2x3xi64>) -> tensor<2x3xi32> {
  %0 = "stablehlo.dot_general"(%lhs, %rhs) {
    dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>
  } : (tensor<2x2xi32>, tensor<2x3xi64>) -> tensor<2x3xi32>
  func.return %0 : tensor<2x3xi32>
}
