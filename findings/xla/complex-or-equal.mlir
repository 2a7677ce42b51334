// A complex LE or GE is true whenever the real halves are equal.
// Rule: compare orders complex numbers lexicographically.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xcomplex<f32>> = [(0.0, 1.0)]
// input 1: tensor<1xcomplex<f32>> = [(0.0, 0.0)]
// expected 0: tensor<1xi1> = [false]
// wrong: [true] : tensor<1xi1>
func.func @main(%lhs: tensor<1xcomplex<f32>>, %rhs: tensor<1xcomplex<f32>>) -> tensor<1xi1> {
  %0 = "stablehlo.compare"(%lhs, %rhs) {comparison_direction = #stablehlo<comparison_direction LE>} : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<1xi1>
  func.return %0 : tensor<1xi1>
}
