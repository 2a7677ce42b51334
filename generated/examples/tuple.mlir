// %val0 = [1, 2]
// %val1 = 0.5
// result = [1, 2]
// result = 0.5
func.func @main(%val0: tensor<2xi32>, %val1: tensor<f32>) -> (tensor<2xi32>, tensor<f32>) {
  %0 = "stablehlo.tuple"(%val0, %val1) : (tensor<2xi32>, tensor<f32>) -> tuple<tensor<2xi32>, tensor<f32>>
  %1 = "stablehlo.get_tuple_element"(%0) {index = 0 : i32} : (tuple<tensor<2xi32>, tensor<f32>>) -> tensor<2xi32>
  %2 = "stablehlo.get_tuple_element"(%0) {index = 1 : i32} : (tuple<tensor<2xi32>, tensor<f32>>) -> tensor<f32>
  func.return %1, %2 : tensor<2xi32>, tensor<f32>
}
