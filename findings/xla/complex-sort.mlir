// A sort by complex keys is refused.
// Rule: compare orders complex numbers lexicographically.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<1x2xcomplex<f32>> = [[(0.0, 0.0), (0.0, 0.0)]]
// input 1: tensor<1x2xi32> = [[0, 0]]
// expected 0: tensor<1x2xcomplex<f32>> = [[(0.0, 0.0), (0.0, 0.0)]]
// expected 1: tensor<1x2xi32> = [[0, 0]]
// unsupported: UNIMPLEMENTED: complex comparison 'LT'
func.func @main(%inputs0: tensor<1x2xcomplex<f32>>, %inputs1: tensor<1x2xi32>) -> (tensor<1x2xcomplex<f32>>, tensor<1x2xi32>) {
  %0, %1 = "stablehlo.sort"(%inputs0, %inputs1) ({
  ^bb0(%arg0: tensor<complex<f32>>, %arg1: tensor<complex<f32>>, %arg2: tensor<i32>, %arg3: tensor<i32>):
    %2 = "stablehlo.compare"(%arg0, %arg1) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<i1>
    stablehlo.return %2 : tensor<i1>
  }) : (tensor<1x2xcomplex<f32>>, tensor<1x2xi32>) -> (tensor<1x2xcomplex<f32>>, tensor<1x2xi32>)
  func.return %0, %1 : tensor<1x2xcomplex<f32>>, tensor<1x2xi32>
}
