// atan2 gives NaN or the wrong half-plane at zeros and infinities, and when the quotient underflows.
// Rule: atan2 is IEEE-754's.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<99xf32> = [nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, ... 51 more]
// input 1: tensor<99xf32> = [nan, 0.0, 1.0, 0.5, 2.0, 2.5, 3.0, 0.1, 1.0000001, 0.99999994, 1.6777215e+07, 3.4028235e+38, inf, 1.1754944e-38, -0.0, -1.0, -0.5, -2.0, -2.5, -3.0, -0.1, -1.0000001, -0.99999994, -1.6777215e+07, -3.4028235e+38, -inf, -1.1754944e-38, -nan, nan, 0.0, 1.0, 0.5, 2.0, 2.5, 3.0, 0.1, 1.0000001, 0.99999994, 1.6777215e+07, 3.4028235e+38, inf, 1.1754944e-38, -0.0, -1.0, -0.5, -2.0, -2.5, -3.0, ... 51 more]
// expected 0: tensor<99xf32> = [nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 3.1415927, 3.1415927, 3.1415927, 3.1415927, 3.1415927, 3.1415927, ... 51 more]
// legal: [nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 2.945243 .. 3.3379426, 2.945243 .. 3.3379426, 2.945243 .. 3.3379426, 2.945243 .. 3.3379426, 2.945243 .. 3.3379426, 2.945243 .. 3.3379426, ... 51 more]
// accurate: [nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 3.1415913 .. 3.1415942, 3.1415913 .. 3.1415942, 3.1415913 .. 3.1415942, 3.1415913 .. 3.1415942, 3.1415913 .. 3.1415942, 3.1415913 .. 3.1415942, ... 51 more]
// wrong: [nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, nan, 3.1415927, 3.1415927, 3.1415927, 3.1415927, 3.1415927, ... 51 more] : tensor<99xf32>
func.func @main(%lhs: tensor<99xf32>, %rhs: tensor<99xf32>) -> tensor<99xf32> {
  %0 = "stablehlo.atan2"(%lhs, %rhs) : (tensor<99xf32>, tensor<99xf32>) -> tensor<99xf32>
  func.return %0 : tensor<99xf32>
}
