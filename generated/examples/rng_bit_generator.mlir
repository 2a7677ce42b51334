// %initial_state = [7, 0]
// result = anything
// result = anything
func.func @main(%initial_state: tensor<2xui64>) -> (tensor<2xui64>, tensor<64xui32>) {
  %0, %1 = "stablehlo.rng_bit_generator"(%initial_state) {
    rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>
  } : (tensor<2xui64>) -> (tensor<2xui64>, tensor<64xui32>)
  func.return %0, %1 : tensor<2xui64>, tensor<64xui32>
}
