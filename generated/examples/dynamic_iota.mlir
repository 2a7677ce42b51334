// result = [[0, 0], [1, 1], [2, 2]]
func.func @main() -> tensor<3x2xi32> {
  %0 = stablehlo.constant dense<[3, 2]> : tensor<2xi64>
  %1 = "stablehlo.dynamic_iota"(%0) {iota_dimension = 0 : i64} : (tensor<2xi64>) -> tensor<3x2xi32>
  func.return %1 : tensor<3x2xi32>
}
