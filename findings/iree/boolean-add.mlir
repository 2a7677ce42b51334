// true + true is false.
// Rule: add on booleans is OR.
// Seen on IREE 3.14.0rc20261115.
//
// input 0: tensor<5xi1> = [false, false, true, true, true]
// input 1: tensor<5xi1> = [false, true, false, true, true]
// expected 0: tensor<5xi1> = [false, true, true, true, true]
// wrong: [false, true, true, false, false] : tensor<5xi1>
func.func @main(%lhs: tensor<5xi1>, %rhs: tensor<5xi1>) -> tensor<5xi1> {
  %0 = "stablehlo.add"(%lhs, %rhs) : (tensor<5xi1>, tensor<5xi1>) -> tensor<5xi1>
  func.return %0 : tensor<5xi1>
}
