// %operand = [1, 2, 3]
// %padding_value = 9
// result = [9, 1, 9, 2, 9, 3, 9, 9]
func.func @main(%operand: tensor<3xi32>, %padding_value: tensor<i32>) -> tensor<8xi32> {
  %0 = stablehlo.constant dense<1> : tensor<1xi64>
  %1 = stablehlo.constant dense<2> : tensor<1xi64>
  %2 = stablehlo.constant dense<1> : tensor<1xi64>
  %3 = "stablehlo.dynamic_pad"(%operand, %padding_value, %0, %1, %2) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<8xi32>
  func.return %3 : tensor<8xi32>
}
