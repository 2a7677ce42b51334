// result = 0.5
func.func @main() -> tensor<f32> {
  %0 = stablehlo.constant dense<3> : tensor<i32>
  %1 = stablehlo.constant dense<0.5> : tensor<f32>
  %2 = "stablehlo.tuple"(%0, %1) : (tensor<i32>, tensor<f32>) -> tuple<tensor<i32>, tensor<f32>>
  %3 = "stablehlo.get_tuple_element"(%2) {index = 1 : i32} : (tuple<tensor<i32>, tensor<f32>>) -> tensor<f32>
  func.return %3 : tensor<f32>
}
