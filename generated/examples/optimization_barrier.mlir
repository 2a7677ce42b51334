// %operand0 = [1, 2]
// %operand1 = 0.5
// result = [1, 2]
// result = 0.5
func.func @main(%operand0: tensor<2xi32>, %operand1: tensor<f32>) -> (tensor<2xi32>, tensor<f32>) {
  %0, %1 = "stablehlo.optimization_barrier"(%operand0, %operand1) : (tensor<2xi32>, tensor<f32>) -> (tensor<2xi32>, tensor<f32>)
  func.return %0, %1 : tensor<2xi32>, tensor<f32>
}
