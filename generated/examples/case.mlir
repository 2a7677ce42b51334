// %index = -3
// result = 20
func.func @main(%index: tensor<i32>) -> tensor<i32> {
  %0 = "stablehlo.case"(%index) ({
    %1 = stablehlo.constant dense<10> : tensor<i32>
    stablehlo.return %1 : tensor<i32>
  }, {
    %2 = stablehlo.constant dense<20> : tensor<i32>
    stablehlo.return %2 : tensor<i32>
  }) : (tensor<i32>) -> tensor<i32>
  func.return %0 : tensor<i32>
}
