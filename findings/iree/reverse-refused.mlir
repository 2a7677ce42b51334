// reverse of a scalar, or of a strided slice, is refused.
// Rule: The modules are valid.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<4x4x4x4xf32> = [3889.0, 3890.0, 3891.0, 3892.0, 3895.0, 3896.0, 3897.0, 3898.0, 3901.0, 3902.0, 3903.0, 3904.0, 3907.0, 3908.0, 3909.0, 3910.0, 3925.0, 3926.0, 3927.0, 3928.0, 3931.0, 3932.0, 3933.0, 3934.0, 3937.0, 3938.0, 3939.0, 3940.0, 3943.0, 3944.0, 3945.0, 3946.0, 3961.0, 3962.0, 3963.0, 3964.0, 3967.0, 3968.0, 3969.0, 3970.0, 3973.0, 3974.0, 3975.0, 3976.0, 3979.0, 3980.0, 3981.0, 3982.0, ... 208 more]
// expected 0: tensor<2x2x2x2xf32> = [[[[4666.0, 4664.0], [4654.0, 4652.0]], [[4594.0, 4592.0], [4582.0, 4580.0]]], [[[4234.0, 4232.0], [4222.0, 4220.0]], [[4162.0, 4160.0], [4150.0, 4148.0]]]]
// unsupported: <unknown>:0: error: LLVM Translation failed for operation: builtin.unrealized_conversion_cast
func.func @main(%x: tensor<4x4x4x4xf32>) -> tensor<2x2x2x2xf32> {
  %0 = "stablehlo.slice"(%x) {
    start_indices = array<i64: 1, 1, 1, 1>,
    limit_indices = array<i64: 4, 4, 4, 4>,
    strides = array<i64: 2, 2, 2, 2>
  } : (tensor<4x4x4x4xf32>) -> tensor<2x2x2x2xf32>
  %1 = "stablehlo.reverse"(%0) {dimensions = array<i64: 1, 0, 2, 3>} : (tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  func.return %1 : tensor<2x2x2x2xf32>
}
