// result = [[0, 1, 2], [0, 1, 2]]
func.func @main() -> tensor<2x3xi32> {
  %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> tensor<2x3xi32>
  func.return %0 : tensor<2x3xi32>
}
