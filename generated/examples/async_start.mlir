// %operands0 = [4, 5, 6]
// result = [5, 6]
func.func @main(%operands0: tensor<3xi32>) -> tensor<2xi32> {
  %0 = "stablehlo.async_start"(%operands0) ({
  ^bb0(%arg0: tensor<3xi32>):
    %1 = "stablehlo.slice"(%arg0) {
      start_indices = array<i64: 1>,
      limit_indices = array<i64: 3>,
      strides = array<i64: 1>
    } : (tensor<3xi32>) -> tensor<2xi32>
    stablehlo.return %1 : tensor<2xi32>
  }) : (tensor<3xi32>) -> !stablehlo.future<tensor<2xi32>>
  %2 = "stablehlo.async_done"(%0) : (!stablehlo.future<tensor<2xi32>>) -> tensor<2xi32>
  func.return %2 : tensor<2xi32>
}
