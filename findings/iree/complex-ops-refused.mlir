// A complex cbrt or remainder is refused, and so is padding with a complex<f64>.
// Rule: These ops take complex operands.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<1xcomplex<f32>> = [(1.0, 0.0)]
// expected 0: tensor<1xcomplex<f32>> = [(1.0, 0.0)]
// legal: (any number, any number)
// accurate: (0.99999803 .. 1.000002, -1.9073489e-06 .. 1.9073489e-06)
// unsupported: module.mlir:4:8: error: failed to legalize operation 'stablehlo.cbrt' that was explicitly marked illegal: %0 = "stablehlo.cbrt"(%arg0) : (tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
func.func @main(%operand: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
  %0 = "stablehlo.cbrt"(%operand) : (tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
  func.return %0 : tensor<1xcomplex<f32>>
}
