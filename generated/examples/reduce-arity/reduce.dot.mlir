// %inputs0 = [3, -1, 4]
// %inputs1 = [2, 5, 10]
// %init_values0 = 0
// result = 41
func.func @main(%inputs0: tensor<3xi32>, %inputs1: tensor<3xi32>, %init_values0: tensor<i32>) -> tensor<i32> {
  %0 = "stablehlo.reduce"(%inputs0, %inputs1, %init_values0) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>):
    %1 = "stablehlo.multiply"(%arg1, %arg2) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %2 = "stablehlo.add"(%arg0, %1) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %2 : tensor<i32>
  }) {dimensions = array<i64: 0>} : (tensor<3xi32>, tensor<3xi32>, tensor<i32>) -> tensor<i32>
  func.return %0 : tensor<i32>
}

// In today's ops:
func.func private @reduce_lowering(%inputs0: tensor<3xi32>, %inputs1: tensor<3xi32>, %init_values0: tensor<i32>) -> tensor<i32> {
  %0 = stablehlo.constant dense<0> : tensor<i32>
  %1 = "stablehlo.broadcast_in_dim"(%init_values0) {broadcast_dimensions = array<i64>} : (tensor<i32>) -> tensor<i32>
  %2 = "stablehlo.transpose"(%inputs0) {permutation = array<i64: 0>} : (tensor<3xi32>) -> tensor<3xi32>
  %3 = "stablehlo.reshape"(%2) : (tensor<3xi32>) -> tensor<3x1xi32>
  %4 = "stablehlo.transpose"(%inputs1) {permutation = array<i64: 0>} : (tensor<3xi32>) -> tensor<3xi32>
  %5 = "stablehlo.reshape"(%4) : (tensor<3xi32>) -> tensor<3x1xi32>
  %6, %7, %8, %9 = "stablehlo.while"(%0, %1, %3, %5) ({
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<3x1xi32>, %arg3: tensor<3x1xi32>):
    %10 = stablehlo.constant dense<3> : tensor<i32>
    %11 = "stablehlo.compare"(%arg0, %10) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %11 : tensor<i1>
  }, {
  ^bb0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<3x1xi32>, %arg3: tensor<3x1xi32>):
    %12 = stablehlo.constant dense<1> : tensor<i32>
    %13 = "stablehlo.add"(%arg0, %12) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %14 = stablehlo.constant dense<0> : tensor<i32>
    %15 = "stablehlo.dynamic_slice"(%arg2, %arg0, %14) {slice_sizes = array<i64: 1, 1>} : (tensor<3x1xi32>, tensor<i32>, tensor<i32>) -> tensor<1x1xi32>
    %16 = "stablehlo.reshape"(%15) : (tensor<1x1xi32>) -> tensor<i32>
    %17 = stablehlo.constant dense<0> : tensor<i32>
    %18 = "stablehlo.dynamic_slice"(%arg3, %arg0, %17) {slice_sizes = array<i64: 1, 1>} : (tensor<3x1xi32>, tensor<i32>, tensor<i32>) -> tensor<1x1xi32>
    %19 = "stablehlo.reshape"(%18) : (tensor<1x1xi32>) -> tensor<i32>
    %20 = "stablehlo.multiply"(%16, %19) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %21 = "stablehlo.add"(%arg1, %20) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %13, %21, %arg2, %arg3 : tensor<i32>, tensor<i32>, tensor<3x1xi32>, tensor<3x1xi32>
  }) : (tensor<i32>, tensor<i32>, tensor<3x1xi32>, tensor<3x1xi32>) -> (tensor<i32>, tensor<i32>, tensor<3x1xi32>, tensor<3x1xi32>)
  func.return %7 : tensor<i32>
}
