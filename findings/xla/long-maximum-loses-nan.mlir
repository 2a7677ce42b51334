// A maximum or minimum over about 4,096 floats or more loses NaNs and the sign of zero.
// Rule: maximum and minimum are IEEE-754's.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<4100xf32> = [nan, 1.5168537, -5.251115, 6.1652718, 0.9891525, 0.23231825, 1.0870976, 0.13475941, 5.4013476, -0.23842552, 1.4408661, 12.337202, -0.19016099, 1.9502071, 1.0251436, -1.3055246, -1.2922635, 3.4791772, 15.059186, -2.8117652, 0.9974261, -6.6850605, 1.0229669, 13.628937, 7.8369803, -4.8666883, -1.9054904, -3.948784, 1.6758695, 11.4465275, 0.66778284, -5.7802944, 12.1570015, -1.7862469, -1.8528793, -1.0080509, -1.6027142, 0.24740356, 0.2532903, 6.752856, -2.003051, -1.2430483, 0.8362306, -0.65318465, 0.4310119, -0.22709659, -12.164214, -1.6526804, ... 4052 more]
// expected 0: tensor<f32> = nan
// wrong: 15.226599 : tensor<f32>
func.func @main(%inputs0: tensor<4100xf32>) -> tensor<f32> {
  %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %1 = "stablehlo.reduce"(%inputs0, %0) ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
    %2 = "stablehlo.maximum"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %2 : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4100xf32>, tensor<f32>) -> tensor<f32>
  func.return %1 : tensor<f32>
}
