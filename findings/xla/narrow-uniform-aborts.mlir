// A uniform draw of a type narrower than 32 bits, other than f16 and bf16, aborts the compiler.
// Rule: rng gives any integer, boolean or float type.
// Seen on jaxlib 0.10.2.
//
// input 0: tensor<ui8> = 0
// input 1: tensor<ui8> = 3
// expected 0: tensor<8x25xui8> = [0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, ... 152 more]
// legal: [0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, 0 .. 2, ... 152 more]
// with at least 2 different values
// crash: killed by SIGABRT: F0102 17:31:49.729190   23866 rng_expander.cc:58] Check failed: primitive_type == F16 || primitive_type == BF16
func.func @main(%a: tensor<ui8>, %b: tensor<ui8>) -> tensor<8x25xui8> {
  %0 = stablehlo.constant dense<[8, 25]> : tensor<2xi64>
  %1 = "stablehlo.rng"(%a, %b, %0) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<ui8>, tensor<ui8>, tensor<2xi64>) -> tensor<8x25xui8>
  func.return %1 : tensor<8x25xui8>
}
