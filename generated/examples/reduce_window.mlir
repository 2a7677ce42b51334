// %inputs0 = [1, 2, 3, 4, 5]
// result = [1, 5, 9]
func.func @main(%inputs0: tensor<5xi32>) -> tensor<3xi32> {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1 = "stablehlo.reduce_window"(%inputs0, %0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %2 = "stablehlo.add"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %2 : tensor<i32>
  }) {
    window_dimensions = array<i64: 2>,
    window_strides = array<i64: 2>,
    padding = dense<[[1, 0]]> : tensor<1x2xi64>
  } : (tensor<5xi32>, tensor<i32>) -> tensor<3xi32>
  func.return %1 : tensor<3xi32>
}
