// %min = 0
// %operand = [-3, 4, 11]
// %max = [9, 9, 6]
// result = [0, 4, 6]
func.func @main(%min: tensor<i32>, %operand: tensor<3xi32>, %max: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.clamp"(%min, %operand, %max) : (tensor<i32>, tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  func.return %0 : tensor<3xi32>
}
