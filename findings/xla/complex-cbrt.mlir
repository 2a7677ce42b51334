// A complex cbrt is refused.
// Rule: cbrt takes complex operands.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xcomplex<f32>> = [(1.0, 0.0)]
// expected 0: tensor<1xcomplex<f32>> = [(1.0, 0.0)]
// legal: (any number, any number)
// accurate: (0.99999803 .. 1.000002, -1.9073489e-06 .. 1.9073489e-06)
// unsupported: UNKNOWN: -:5:3: error: Expected element type in shape to be floating for cbrt operation; got C64.
func.func @main(%operand: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
  %0 = "stablehlo.cbrt"(%operand) : (tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
  func.return %0 : tensor<1xcomplex<f32>>
}
