// %inputs0 = [1, 2]
// result = [1, 2]
func.func @main(%inputs0: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "stablehlo.custom_call"(%inputs0) {call_target_name = "hlospec.identity"} : (tensor<2xi32>) -> tensor<2xi32>
  func.return %0 : tensor<2xi32>
}
