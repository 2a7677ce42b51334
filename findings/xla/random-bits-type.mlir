// rng_bit_generator returns unsigned integers, whatever the result's type.
// Rule: The output is a tensor of any integer or float type.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<3xui64> = [1, 1, 1]
// expected 0: tensor<3xui64> = [2, 2, 2]
// legal: anything
// expected 1: tensor<8x11xi32> = [0, -1640531535, 1013904226, -626627309, 2027808452, 387276917, -1253254618, 1401181143, -239350392, -1879881927, 774553834, -865977701, 1788458060, 147926525, -1492605010, 1161830751, -478700784, -2119232319, 535203442, -1105328093, 1549107668, -91423867, -1731955402, 922480359, -718051176, 1936384585, 295853050, -1344678485, 1309757276, -330774259, -1971305794, 683129967, -957401568, 1697034193, 56502658, -1584028877, 1070406884, -570124651, 2084311110, 443779575, -1196751960, 1457683801, -182847734, -1823379269, 831056492, -809475043, 1844960718, 204429183, ... 40 more]
// legal: [anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, anything, ... 40 more]
// with at least 2 different values
// wrong: result 1: expected tensor<8x11xi32>, got tensor<8x11xui32>
func.func @main(%initial_state: tensor<3xui64>) -> (tensor<3xui64>, tensor<8x11xi32>) {
  %0, %1 = "stablehlo.rng_bit_generator"(%initial_state) {
    rng_algorithm = #stablehlo<rng_algorithm PHILOX>
  } : (tensor<3xui64>) -> (tensor<3xui64>, tensor<8x11xi32>)
  func.return %0, %1 : tensor<3xui64>, tensor<8x11xi32>
}
