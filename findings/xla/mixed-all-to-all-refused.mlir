// all_to_all on operands of different types is refused.
// Rule: Each operand has a type of its own.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<4x4x8xf32> = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 65.0, 66.0, 67.0, 68.0, 69.0, 70.0, 71.0, 72.0, 73.0, 74.0, 75.0, 76.0, 77.0, 78.0, 79.0, 80.0, ... 80 more]
// input 1: tensor<4x4x4xi64> = [17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, ... 16 more]
// expected 0: tensor<4x1x32xf32> = [137.0, 138.0, 139.0, 140.0, 141.0, 142.0, 143.0, 144.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 73.0, 74.0, 75.0, 76.0, 77.0, 78.0, 79.0, 80.0, 201.0, 202.0, 203.0, 204.0, 205.0, 206.0, 207.0, 208.0, 145.0, 146.0, 147.0, 148.0, 149.0, 150.0, 151.0, 152.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, ... 80 more]
// expected 1: tensor<4x1x16xi64> = [85, 86, 87, 88, 21, 22, 23, 24, 53, 54, 55, 56, 117, 118, 119, 120, 89, 90, 91, 92, 25, 26, 27, 28, 57, 58, 59, 60, 121, 122, 123, 124, 81, 82, 83, 84, 17, 18, 19, 20, 49, 50, 51, 52, 113, 114, 115, 116, ... 16 more]
// unsupported: UNKNOWN: -:10:5: error: HLO all-to-all has operands with different shapes: the 0th operand shape f32[4,8], but the 1th operand has shape s64[4,4].
module attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 4 : i32} {
  func.func @main(%operands0: tensor<4x8xf32>, %operands1: tensor<4x4xi64>) -> (tensor<1x32xf32>, tensor<1x16xi64>) {
    %0, %1 = "stablehlo.all_to_all"(%operands0, %operands1) {
      replica_groups = dense<[[2, 0, 1, 3]]> : tensor<1x4xi64>,
      split_dimension = 0 : i64,
      concat_dimension = 1 : i64,
      split_count = 4 : i64
    } : (tensor<4x8xf32>, tensor<4x4xi64>) -> (tensor<1x32xf32>, tensor<1x16xi64>)
    func.return %0, %1 : tensor<1x32xf32>, tensor<1x16xi64>
  }
}
