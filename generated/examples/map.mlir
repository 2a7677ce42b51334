// %inputs0 = [5, 6, 7]
// %inputs1 = [1, 4, 9]
// result = [4, 2, -2]
func.func @main(%inputs0: tensor<3xi32>, %inputs1: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.map"(%inputs0, %inputs1) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %1 = "stablehlo.subtract"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %1 : tensor<i32>
  }) {dimensions = array<i64: 0>} : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
