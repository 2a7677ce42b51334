// %a = 4
// %b = 5
// result = [4, 4, 4]
func.func @main(%a: tensor<i32>, %b: tensor<i32>) -> tensor<3xi32> {
  %0 = stablehlo.constant dense<3> : tensor<1xi64>
  %1 = "stablehlo.rng"(%a, %b, %0) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> tensor<3xi32>
  func.return %1 : tensor<3xi32>
}
