// (x / y) / y becomes x / (y * y), which can overflow or underflow.
// Rule: Each divide is IEEE-754's division.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xf32> = [0.0]
// input 1: tensor<1xf32> = [1.1754944e-38]
// expected 0: tensor<1xf32> = [0.0]
// wrong: [-nan] : tensor<1xf32>
func.func @main(%x: tensor<1xf32>, %y: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "stablehlo.divide"(%x, %y) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %1 = "stablehlo.divide"(%0, %y) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  func.return %1 : tensor<1xf32>
}
