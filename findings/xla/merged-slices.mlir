// Two dynamic slices are merged by adding their starts before either is clamped.
// Rule: Each dynamic_slice clamps its own start.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<5xi32> = [-776232905, 1628694931, 1329727155, 1333767709, -26642781]
// input 1: tensor<i32> = -1
// input 2: tensor<i32> = 4
// expected 0: tensor<2xi32> = [1329727155, 1333767709]
// wrong: [1333767709, -26642781] : tensor<2xi32>
func.func @main(%x: tensor<5xi32>, %first: tensor<i32>, %start_indices0: tensor<i32>) -> tensor<2xi32> {
  %0 = "stablehlo.dynamic_slice"(%x, %first) {slice_sizes = array<i64: 4>} : (tensor<5xi32>, tensor<i32>) -> tensor<4xi32>
  %1 = "stablehlo.dynamic_slice"(%0, %start_indices0) {slice_sizes = array<i64: 2>} : (tensor<4xi32>, tensor<i32>) -> tensor<2xi32>
  func.return %1 : tensor<2xi32>
}
