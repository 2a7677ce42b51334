// A reduction over two dimensions is tiled, which reorders the elements.
// Rule: reduce keeps the elements in ascending index order.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<20x35xi32> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ... 652 more]
// expected 0: tensor<i32> = 1128
// wrong: 1 : tensor<i32>
func.func @main(%inputs0: tensor<20x35xi32>) -> tensor<i32> {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1 = "stablehlo.reduce"(%inputs0, %0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>):
    %2 = stablehlo.constant dense<0> : tensor<i32>
    %3 = "stablehlo.compare"(%arg1, %2) {comparison_direction = #stablehlo<comparison_direction NE>} : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %4 = "stablehlo.select"(%3, %arg1, %arg0) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %4 : tensor<i32>
  }) {dimensions = array<i64: 0, 1>} : (tensor<20x35xi32>, tensor<i32>) -> tensor<i32>
  func.return %1 : tensor<i32>
}
