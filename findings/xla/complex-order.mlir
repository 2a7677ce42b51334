// Complex maximum, minimum and clamp ignore the imaginary half.
// Rule: They are lexicographic in (real, imaginary).
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xcomplex<f32>> = [(0.0, 0.0)]
// input 1: tensor<1xcomplex<f32>> = [(0.0, 2.5)]
// expected 0: tensor<1xcomplex<f32>> = [(0.0, 2.5)]
// wrong: [(0.0, 0.0)] : tensor<1xcomplex<f32>>
func.func @main(%lhs: tensor<1xcomplex<f32>>, %rhs: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
  %0 = "stablehlo.maximum"(%lhs, %rhs) : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
  func.return %0 : tensor<1xcomplex<f32>>
}
