// A product and a sum are fused, so the product is not rounded.
// Rule: multiply is IEEE-754's multiplication in the result's type.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1xf32> = [-0.39215487]
// input 1: tensor<1xf32> = [0.668248]
// input 2: tensor<1xf32> = [3.4333582]
// expected 0: tensor<1xf32> = [3.1713014]
// wrong: [3.1713016] : tensor<1xf32>
func.func @main(%x: tensor<1xf32>, %y: tensor<1xf32>, %rhs: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "stablehlo.multiply"(%x, %y) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %1 = "stablehlo.add"(%0, %rhs) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  func.return %1 : tensor<1xf32>
}
