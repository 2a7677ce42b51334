// %inputs0 = [2, 5]
// result = [4, 25]
func.func @main(%inputs0: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "stablehlo.composite"(%inputs0) {name = "example.square", decomposition = @square} : (tensor<2xi32>) -> tensor<2xi32>
  func.return %0 : tensor<2xi32>
}

func.func private @square(%arg0: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "stablehlo.multiply"(%arg0, %arg0) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  func.return %0 : tensor<2xi32>
}
