// %a = [[4.0, 6.0], [6.0, 25.0]]
// result = [[2.0, 0.0], [3.0, 4.0]] (approximately)
func.func @main(%a: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "stablehlo.cholesky"(%a) {lower = true} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  func.return %0 : tensor<2x2xf32>
}
