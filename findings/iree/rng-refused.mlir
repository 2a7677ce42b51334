// rng is refused for integers and for normals other than f32, and rng_bit_generator for many types.
// Rule: They give any integer or float type.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<i32> = 4
// input 1: tensor<i32> = 5
// expected 0: tensor<3xi32> = [4, 4, 4]
// unsupported: module.mlir:4:8: error: failed to legalize operation 'stablehlo.rng' that was explicitly marked illegal: %2 = "stablehlo.rng"(%arg0, %arg1, %1) <{rng_distribution = #stablehlo<rng_distribution UNIFORM>}> : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> tensor<3xi32>
func.func @main(%a: tensor<i32>, %b: tensor<i32>) -> tensor<3xi32> {
  %0 = stablehlo.constant dense<3> : tensor<1xi64>
  %1 = "stablehlo.rng"(%a, %b, %0) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> tensor<3xi32>
  func.return %1 : tensor<3xi32>
}
