// %inputs0 = [3, 1, 3, 2]
// %inputs1 = [10, 20, 30, 40]
// result = [1, 2, 3, 3]
// result = [20, 40, 10, 30]
func.func @main(%inputs0: tensor<4xi32>, %inputs1: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %0, %1 = "stablehlo.sort"(%inputs0, %inputs1) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<i32>):
    %2 = "stablehlo.compare"(%arg0, %arg1) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %2 : tensor<i1>
  }) {dimension = 0 : i64, is_stable = true} : (tensor<4xi32>, tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>)
  func.return %0, %1 : tensor<4xi32>, tensor<4xi32>
}
