// %pred = [true, false, true]
// %on_true = [1, 2, 3]
// %on_false = [7, 8, 9]
// result = [1, 8, 3]
func.func @main(%pred: tensor<3xi1>, %on_true: tensor<3xi32>, %on_false: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.select"(%pred, %on_true, %on_false) : (tensor<3xi1>, tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
