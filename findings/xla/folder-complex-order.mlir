// The constant folder aborts on an ordering of complex numbers.
// Rule: compare orders complex numbers lexicographically.
// Seen on jaxlib 0.10.2.
//
// constant 0: tensor<24xcomplex<f32>> = [(0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, 1.0), (0.0, 1.0), (0.0, 1.0), (0.0, 1.0), (0.0, 1.0)]
// constant 1: tensor<24xcomplex<f32>> = [(0.0, 2.5), (1.0, 1.0), (1.0, -1.0), (-3.0, -1.0), (-3.0, -3.0), (8.5070587e+37, 8.5070587e+37), (-0.0, -0.0), (-0.0, 2.5), (1.0, 2.5), (-1.0, -0.0), (-1.0, -1.0), (2.5, -1.0), (-3.0, 0.0), (-3.0, -0.0), (-3.0, 2.5), (1.0, -inf), (0.6, 0.8), (40.0, 0.5), (0.5, -40.0), (-0.0, 1.0), (1.0, 0.0), (2.5, 2.5), (2.5, -3.0), (-3.0, 1.0)]
// expected 0: tensor<24xi1> = [true, true, true, false, false, true, false, true, true, false, false, true, false, false, false, true, true, true, true, false, true, true, true, false]
// crash: killed by SIGABRT: F0102 17:32:01.442613   25969 hlo_evaluator.cc:170] unhandled direction for conversion to Comparison: .LT.C64.PARTIALORDER
func.func @main() -> tensor<24xi1> {
  %lhs = stablehlo.constant dense<[(0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, -0.0), (0.0, 1.0), (0.0, 1.0), (0.0, 1.0), (0.0, 1.0), (0.0, 1.0)]> : tensor<24xcomplex<f32>>
  %rhs = stablehlo.constant dense<[(0.0, 2.5), (1.0, 1.0), (1.0, -1.0), (-3.0, -1.0), (-3.0, -3.0), (8.5070587e+37, 8.5070587e+37), (-0.0, -0.0), (-0.0, 2.5), (1.0, 2.5), (-1.0, -0.0), (-1.0, -1.0), (2.5, -1.0), (-3.0, 0.0), (-3.0, -0.0), (-3.0, 2.5), (1.0, 0xFF800000), (0.6, 0.8), (40.0, 0.5), (0.5, -40.0), (-0.0, 1.0), (1.0, 0.0), (2.5, 2.5), (2.5, -3.0), (-3.0, 1.0)]> : tensor<24xcomplex<f32>>
  %0 = "stablehlo.compare"(%lhs, %rhs) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<24xcomplex<f32>>, tensor<24xcomplex<f32>>) -> tensor<24xi1>
  func.return %0 : tensor<24xi1>
}
