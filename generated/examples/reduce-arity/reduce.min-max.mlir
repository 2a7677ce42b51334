// %inputs0 = [3, -1, 4]
// %init_values0 = 99
// %init_values1 = -99
// result = -1
// result = 4
func.func @main(%inputs0: tensor<3xi32>, %init_values0: tensor<i32>, %init_values1: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %0, %1 = "stablehlo.reduce"(%inputs0, %init_values0, %init_values1) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>):
    %2 = "stablehlo.minimum"(%arg0, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %3 = "stablehlo.maximum"(%arg1, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %2, %3 : tensor<i32>, tensor<i32>
  }) {dimensions = array<i64: 0>} : (tensor<3xi32>, tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
  func.return %0, %1 : tensor<i32>, tensor<i32>
}

// In today's ops:
func.func private @reduce_lowering(%inputs0: tensor<3xi32>, %init_values0: tensor<i32>, %init_values1: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1 = "stablehlo.broadcast_in_dim"(%init_values0) {broadcast_dimensions = array<i64>} : (tensor<i32>) -> tensor<i32>
  %2 = "stablehlo.broadcast_in_dim"(%init_values1) {broadcast_dimensions = array<i64>} : (tensor<i32>) -> tensor<i32>
  %3 = "stablehlo.transpose"(%inputs0) {permutation = array<i64: 0>} : (tensor<3xi32>) -> tensor<3xi32>
  %4 = "stablehlo.reshape"(%3) : (tensor<3xi32>) -> tensor<3x1xi32>
  %5, %6, %7, %8 = "stablehlo.while"(%0, %1, %2, %4) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3x1xi32>):
    %9 = stablehlo.constant dense<3> : tensor<i32>
    %10 = "stablehlo.compare"(%arg0, %9) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %10 : tensor<i1>
  }, {
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3x1xi32>):
    %11 = stablehlo.constant dense<1> : tensor<i32>
    %12 = "stablehlo.add"(%arg0, %11) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %13 = stablehlo.constant dense<0> : tensor<i32>
    %14 = "stablehlo.dynamic_slice"(%arg3, %arg0, %13) {slice_sizes = array<i64: 1, 1>} : (tensor<3x1xi32>, tensor<i32>, tensor<i32>) -> tensor<1x1xi32>
    %15 = "stablehlo.reshape"(%14) : (tensor<1x1xi32>) -> tensor<i32>
    %16 = "stablehlo.minimum"(%arg1, %15) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %17 = "stablehlo.maximum"(%arg2, %15) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %12, %16, %17, %arg3 : tensor<i32>, tensor<i32>, tensor<i32>, tensor<3x1xi32>
  }) : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3x1xi32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3x1xi32>)
  func.return %6, %7 : tensor<i32>, tensor<i32>
}
