// A reduce_window of one element with dilation or cropping aborts the simplifier.
// Rule: The module is valid.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<4x3xf32> = [[-91.0, 20.0, -49.0], [13.0, 22.0, 82.0], [-5.0, 36.0, -33.0], [70.0, 98.0, 68.0]]
// expected 0: tensor<2x2xf32> = [[22.0, 82.0], [36.0, -33.0]]
// crash: killed by SIGABRT: F0102 17:33:06.502265   29880 algebraic_simplifier.cc:586] Check failed: computation->Accept(this) is OK (INTERNAL: RET_CHECK failure (external/xla/xla/hlo/ir/hlo_computation.cc:1766) ShapeUtil::Compatible(old_instruction->shape(), new_instruction->shape()) "reduce-window.1" (f32[2,2]{1,0}) vs "add" (f32[4,3]{1,0})
func.func @main(%inputs0: tensor<4x3xf32>) -> tensor<2x2xf32> {
  %0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = "stablehlo.reduce_window"(%inputs0, %0) ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
    %2 = "stablehlo.add"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %2 : tensor<f32>
  }) {
    window_dimensions = array<i64: 1, 1>,
    window_strides = array<i64: 1, 1>,
    base_dilations = array<i64: 1, 1>,
    window_dilations = array<i64: 1, 1>,
    padding = dense<[[-1, -1], [-1, 0]]> : tensor<2x2xi64>
  } : (tensor<4x3xf32>, tensor<f32>) -> tensor<2x2xf32>
  func.return %1 : tensor<2x2xf32>
}
