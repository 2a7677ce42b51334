// %pred = false
// result = 2
func.func @main(%pred: tensor<i1>) -> tensor<i32> {
  %0 = "stablehlo.if"(%pred) ({
    %1 = stablehlo.constant dense<1> : tensor<i32>
    stablehlo.return %1 : tensor<i32>
  }, {
    %2 = stablehlo.constant dense<2> : tensor<i32>
    stablehlo.return %2 : tensor<i32>
  }) : (tensor<i1>) -> tensor<i32>
  func.return %0 : tensor<i32>
}
