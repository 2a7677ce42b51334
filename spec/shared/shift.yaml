# yaml-language-server: $schema=../schemas/op.json
like: binary
types: integer

let:
  count: rounded(bits(rhs) % num_bits(rhs), ui64)

latitude:
  wide-count:
    why: The spec does not say what a negative count, or one of the type's width or more, does.
    where: is_wide(rhs)
    allow: anything()
    behaviours:
      shifts-everything-out: reference
      takes-count-modulo-width: shifted

sample:
  interesting: [4, 5, 8, 15, 16, 17, 31, 32, 33, 63, -86, 0x55, 0xAA, -0x12345678, 0x89ABCDEF]

cases:
  ordinary:
    pool: >-
      [ordinary(tensor([210], T)), rounded(random_integers(tensor([210], T), 0, num_bits(T) - 1), T)]
