// %inputs0 = [[1], [2]]
// %inputs1 = [[3, 4], [5, 6]]
// result = [[1, 3, 4], [2, 5, 6]]
func.func @main(%inputs0: tensor<2x1xi32>, %inputs1: tensor<2x2xi32>) -> tensor<2x3xi32> {
  %0 = "stablehlo.concatenate"(%inputs0, %inputs1) {dimension = 1 : i64} : (tensor<2x1xi32>, tensor<2x2xi32>) -> tensor<2x3xi32>
  func.return %0 : tensor<2x3xi32>
}
