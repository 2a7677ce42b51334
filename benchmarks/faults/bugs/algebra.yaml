# Contractions, transforms, factorizations and normalizations.
dot_general:
  contracting-dimensions-are-paired-in-order:
    when: size(lhs_contracting_dimensions) > 1
    becomes: again(rhs=resized(rhs, placed(dim(lhs, sorted(lhs_contracting_dimensions)), sorted(rhs_contracting_dimensions), without(shape(rhs), rhs_contracting_dimensions))), lhs_contracting_dimensions=sorted(lhs_contracting_dimensions), rhs_contracting_dimensions=sorted(rhs_contracting_dimensions))
    witness: dot_general(ramp([2, 2]), ramp([2, 2]), lhs_contracting_dimensions=[0, 1], rhs_contracting_dimensions=[1, 0])
  batch-dimensions-come-out-sorted:
    when: not is_sorted(lhs_batching_dimensions)
    let: {order: "[position_of(lhs_batching_dimensions, d) for d in sorted(lhs_batching_dimensions)]"}
    becomes: resized(again(lhs_batching_dimensions=lhs_batching_dimensions[order], rhs_batching_dimensions=rhs_batching_dimensions[order]), shape(result))
    witness: dot_general(ramp([2, 3]), ramp([3, 2]), lhs_batching_dimensions=[1, 0], rhs_batching_dimensions=[0, 1])
  square-rhs-ignores-its-transposition:
    when: rank(rhs) == 2 and same(shape(rhs)) and rhs_contracting_dimensions == [1] and rhs_batching_dimensions == []
    becomes: again(rhs_contracting_dimensions=[0])
    witness: dot_general(ramp([2, 2]), ramp([2, 2]), lhs_contracting_dimensions=[1], rhs_contracting_dimensions=[1])
  i8-accumulates-in-i16:
    when: T == i8 and R == i32
    becomes: via(correct, i16)
    witness: inner(arg([127, 127, 127], i8), arg([127, 127, 127], i8), result=tensor([], i32))
  i8-pairs-saturate:
    when: T == i8 and R == i32
    becomes: again(lhs=maximum(lhs, -127))
    witness: inner(arg([-128], i8), arg([1], i8), result=tensor([], i32))
  ui8-is-sign-extended:
    when: T == ui8 and num_bits(R) > 8
    becomes: again(lhs=to(signed(lhs), R), rhs=to(signed(rhs), R))
    witness: inner(arg([200], ui8), arg([1], ui8), result=tensor([], ui32))
  wider-result-is-rounded-to-the-operand-type:
    when: T == bf16 and R == f32
    becomes: via(correct, bf16)
    witness: inner(arg([256, 1], bf16), arg([1, 1], bf16), result=tensor([], f32))
  highest-precision-uses-tf32:
    when: T == f32 and 'HIGHEST' in precision_config
    becomes: again(lhs=reduce_precision(lhs, exponent_bits=8, mantissa_bits=10))
    witness: inner(arg([1 + 2.0 ** -12]), arg([1.0]), precision_config=['HIGHEST', 'HIGHEST'])
  i32-goes-through-f32:
    when: T == i32
    becomes: via(correct, f32)
    witness: inner(arg([4097]), arg([4097]))
  i64-goes-through-f64:
    when: T == i64
    becomes: via(correct, f64)
    witness: inner(arg([2 ** 27 + 1], i64), arg([2 ** 27 + 1], i64))
  complex-conjugates-the-left-vector:
    when: is_complex(T) and rank(lhs) == 1 and rank(rhs) == 1
    becomes: again(lhs=conjugate(lhs))
    witness: inner(arg([1j]), arg([1j]))
  booleans-add-modulo-two:
    when: T == i1 and R == i1
    becomes: ne(and_(again(lhs=to(lhs, i32), rhs=to(rhs, i32)), 1), 0)
    witness: inner(arg([true, true]), arg([true, true]))
  zero-skipping-hides-nan:
    when: is_ieee(T)
    becomes: again(rhs=select(isinf(rhs), 0, rhs))
    witness: inner(arg([0.0]), arg([inf]))
  deep-contraction-drops-its-last-block:
    when: size(lhs_contracting_dimensions) == 1 and has_tail(dim(lhs, lhs_contracting_dimensions[0]), 256)
    becomes: again(lhs=select(in_tail(lhs, lhs_contracting_dimensions[0], 256), 0, lhs))
    witness: inner(ramp([257], i32), ramp([257], i32))
  packed-kernel-skips-edge-columns:
    when: rank(result) == 2 and shape(result) >= 32 and has_tail(dim(result, 1), 8)
    becomes: select(in_tail(correct, 1, 8), 0, correct)
    witness: matmul(ramp([32, 2], i32), ramp([2, 33], i32))
  matrix-vector-kernel-skips-edge-rows:
    when: rank(lhs) == 2 and rank(result) == 1 and rank(rhs) == 1 and has_tail(dim(result, 0), 8)
    becomes: select(in_tail(correct, 0, 8), 0, correct)
    witness: matmul(ramp([9, 2], i32), ramp([2], i32))
  empty-contraction-leaves-the-output-unwritten:
    when: 0 in dim(lhs, lhs_contracting_dimensions)
    becomes: k(1)
    witness: matmul(ramp([2, 0]), ramp([0, 2]))
convolution:
  reversal-is-ignored:
    report: openxla/stablehlo#730
    when: any(window_reversal)
    becomes: again(window_reversal=None)
    witness: convolved(ramp([1, 3, 1]), ramp([2, 1, 1]), window_reversal=[true])
  one-reversal-reverses-every-dimension:
    when: any(window_reversal) and not all(window_reversal)
    becomes: again(window_reversal=repeat(true, size(window_reversal)))
    witness: convolved_2d(ramp([1, 3, 3, 1], i32), ramp([2, 2, 1, 1], i32), window_reversal=[true, false])
  input-dilation-flips-the-kernel:
    report: tenstorrent/tt-mlir#5514
    when: any(d > 1 for d in lhs_dilation)
    becomes: again(rhs=reverse(rhs, dimensions=kernel_spatial_dimensions))
    witness: convolved(ramp([1, 2, 1]), ramp([2, 1, 1]), lhs_dilation=[2])
  depthwise-ignores-kernel-dilation:
    report: iree-org/iree#4748
    when: feature_group_count > 1 and dim(rhs, kernel_input_feature_dimension) == 1 and any(d > 1 for d in rhs_dilation)
    becomes: fitted(again(rhs_dilation=None), result)
    witness: convolved(ramp([1, 3, 2]), ramp([2, 1, 2]), rhs_dilation=[2], feature_group_count=2)
  depthwise-multiplier-is-interleaved:
    when: feature_group_count > 1 and dim(rhs, kernel_input_feature_dimension) == 1 and dim(result, output_feature_dimension) > feature_group_count
    let:
      d: output_feature_dimension
      split: resized(correct, [product(shape(result)[:d]), feature_group_count, dim(result, d) // feature_group_count, product(shape(result)[d + 1:])])
    becomes: resized(transpose(split, permutation=[0, 2, 1, 3]), shape(result))
    witness: convolved(ramp([1, 1, 2]), ramp([1, 1, 4]), feature_group_count=2)
  strided-groups-read-the-wrong-channels:
    report: iree-org/iree#23786
    when: feature_group_count > 1 and dim(rhs, kernel_input_feature_dimension) > 1 and any(s > 1 for s in window_strides)
    becomes: again(lhs=reverse(lhs, dimensions=[input_feature_dimension]))
    witness: convolved(ramp([1, 3, 4]), ramp([1, 2, 2]), feature_group_count=2, window_strides=[2])
  batch-groups-are-interleaved:
    when: 1 < batch_group_count < dim(lhs, input_batch_dimension)
    let:
      d: input_batch_dimension
      split: resized(lhs, [product(shape(lhs)[:d]), dim(lhs, d) // batch_group_count, batch_group_count, product(shape(lhs)[d + 1:])])
    becomes: again(lhs=resized(transpose(split, permutation=[0, 2, 1, 3]), shape(lhs)))
    witness: convolved(ramp([4, 1, 1]), ramp([1, 1, 2]), batch_group_count=2)
  cropping-comes-before-dilation:
    when: any(p[0] < 0 and d > 1 for p, d in zip(padding, lhs_dilation))
    becomes: fitted(again(padding=[[p[0] * d, p[1] - p[0] * (d - 1)] if p[0] < 0 else p for p, d in zip(padding, lhs_dilation)]), result)
    witness: convolved(ramp([1, 3, 1], i32), ramp([1, 1, 1], i32), lhs_dilation=[2], padding=[[-1, 0]])
  mixed-sign-padding-cancels-with-many-channels:
    report: openxla/xla#48713
    when: dim(lhs, input_feature_dimension) >= 8 and any(p[0] < 0 < p[1] for p in padding)
    becomes: again(padding=[[min(sum(p), 0), max(sum(p), 0)] if p[0] < 0 < p[1] else p for p in padding])
    witness: convolved(ramp([1, 3, 8], i32), ramp([1, 8, 1], i32), padding=[[-1, 1]])
  pointwise-kernel-ignores-strides:
    when: product(dim(rhs, kernel_spatial_dimensions)) == 1 and any(s > 1 for s in window_strides)
    becomes: fitted(again(window_strides=None), result)
    witness: convolved(ramp([1, 3, 1]), ramp([1, 1, 1]), window_strides=[2])
  kernel-dimensions-are-assumed-in-order:
    report: iree-org/iree#20473
    when: not is_sorted(kernel_spatial_dimensions) and same(dim(rhs, kernel_spatial_dimensions))
    becomes: again(kernel_spatial_dimensions=sorted(kernel_spatial_dimensions))
    witness: convolved_2d(ramp([1, 2, 2, 1]), ramp([2, 2, 1, 1]), kernel_spatial_dimensions=[1, 0])
  trailing-input-channels-are-dropped:
    when: has_tail(dim(rhs, kernel_input_feature_dimension), 16)
    becomes: again(rhs=select(in_tail(rhs, kernel_input_feature_dimension, 16), 0, rhs))
    witness: convolved(ramp([1, 1, 17], i32), ramp([1, 17, 1], i32))
  winograd-skips-the-odd-row:
    when: dim(rhs, kernel_spatial_dimensions) == [3, 3] and window_strides == [1, 1] and rhs_dilation == [1, 1] and dim(lhs, input_feature_dimension) >= 8 and has_tail(dim(result, output_spatial_dimensions[0]), 2)
    becomes: select(in_tail(correct, output_spatial_dimensions[0], 2), 0, correct)
    witness: convolved_2d(ramp([1, 5, 3, 8], i32), ramp([3, 3, 8, 1], i32))
  third-spatial-stride-repeats-the-second:
    when: size(window_strides) == 3 and window_strides[1] != window_strides[2]
    becomes: fitted(again(window_strides=window_strides[[0, 1, 1]]), result)
    witness: convolved_3d(ramp([1, 1, 1, 3, 1]), ramp([1, 1, 1, 1, 1]), window_strides=[1, 1, 2])
  f64-goes-through-f32:
    when: T == f64
    becomes: via(correct, f32)
    witness: convolved(arg([[[0.1]]], f64), arg([[[1]]], f64), precision_config=['HIGHEST', 'HIGHEST'])
  integers-go-through-f32:
    when: T == i32
    becomes: via(correct, f32)
    witness: convolved(arg([[[4097]]]), arg([[[4097]]]))
  complex-kernel-is-conjugated:
    when: is_complex(T)
    becomes: again(rhs=conjugate(rhs))
    witness: convolved(arg([[[1j]]]), arg([[[1j]]]))
fft:
  inverse-scales-by-the-last-length-alone:
    report: openxla/xla#45009
    when: fft_type == 'IFFT' and size(fft_length) > 1
    becomes: multiply(correct, product(fft_length[:-1]))
    witness: fft(ramp([2, 2], c64), fft_type='IFFT', fft_length=[2, 2])
  odd-inverse-treats-its-last-bin-as-real:
    when: fft_type == 'IRFFT' and fft_length[-1] % 2 == 1
    becomes: again(operand=select(eq(position(operand, rank(operand) - 1), fft_length[-1] // 2), complex(real(operand), 0), operand))
    witness: fft(arg([1 + 0j, 2 + 3j]), fft_type='IRFFT', fft_length=[3])
  double-precision-uses-single-twiddles:
    when: R == c128
    becomes: via(correct, c64)
    witness: fft(ramp([3], c128), fft_type='FFT', fft_length=[3])
  large-prime-length-runs-backwards:
    when: fft_type == 'FFT' and fft_length[-1] > 13 and all(fft_length[-1] % p > 0 for p in [2, 3, 5, 7, 11, 13])
    becomes: conjugate(again(operand=conjugate(operand)))
    witness: fft(ramp([17], c64), fft_type='FFT', fft_length=[17])
  third-dimension-is-a-batch:
    when: size(fft_length) == 3
    becomes: again(fft_length=fft_length[1:])
    witness: fft(ramp([2, 2, 2], c64), fft_type='FFT', fft_length=[2, 2, 2])
cholesky:
  small-pivots-are-raised:
    when: is_ieee(T)
    becomes: again(a=select(eq(position(a, rank(a) - 1), position(a, rank(a) - 2)), maximum(a, 1e-6), a))
    witness: cholesky(arg([[1e-8]]), lower=true)
  upper-factor-is-not-conjugated:
    when: is_complex(T) and not lower
    becomes: conjugate(correct)
    witness: cholesky(arg([[4, 2j], [-2j, 5]]), lower=false)
  second-block-misses-its-update:
    when: shape(a)[-1] > 32
    becomes: again(a=select(eq(lt(position(a, rank(a) - 1), 32), lt(position(a, rank(a) - 2), 32)), a, 0))
    witness: cholesky(arg([[40.0 if i == j else 1.0 for i in range(33)] for j in range(33)]), lower=true)
triangular_solve:
  adjoint-does-not-conjugate:
    when: transpose_a == 'ADJOINT' and is_complex(T)
    becomes: again(transpose_a='TRANSPOSE')
    witness: triangular_solve(arg([[1j]]), arg([[1 + 0j]]), left_side=true, lower=true, unit_diagonal=false, transpose_a='ADJOINT')
  other-triangle-is-masked-by-multiplying:
    when: is_ieee(T)
    becomes: again(a=select(eq(position(a, rank(a) - 1), position(a, rank(a) - 2)), a, select(is_finite(mirrored(a)), a, nan)))
    witness: triangular_solve(arg([[1.0, nan], [1.0, 1.0]]), ramp([2, 1]), left_side=true, lower=true, unit_diagonal=false, transpose_a='NO_TRANSPOSE')
  right-side-forgets-to-transpose:
    when: transpose_a == 'TRANSPOSE' and not left_side
    becomes: again(transpose_a='NO_TRANSPOSE')
    witness: triangular_solve(ramp([2, 2]), ramp([1, 2]), left_side=false, lower=true, unit_diagonal=false, transpose_a='TRANSPOSE')
  batch-shares-its-first-matrix:
    when: rank(a) > 2 and dim(a, 0) > 1
    becomes: again(a=expanded(cut_along(a, 0, 0, 1), axes(a), shape(a)))
    witness: triangular_solve(ramp([2, 1, 1]), ramp([2, 1, 1]), left_side=true, lower=true, unit_diagonal=false, transpose_a='NO_TRANSPOSE')
batch_norm_inference:
  epsilon-is-added-after-the-root:
    becomes: again(variance=power(add(sqrt(variance), epsilon), 2), epsilon=0.0)
    witness: batch_norm_inference(ramp([1, 1]), arg([1.0]), arg([0.0]), arg([0.0]), arg([0.0]), epsilon=0.25, feature_index=1)
  epsilon-has-a-floor:
    when: epsilon < 9e-6
    becomes: again(epsilon=1e-5)
    witness: batch_norm_inference(ramp([1, 1]), arg([1.0]), arg([0.0]), arg([0.0]), arg([1e-4]), epsilon=1e-8, feature_index=1)
batch_norm_training:
  variance-is-unbiased:
    let: {n: "size(operand) // max(size(scale), 1)"}
    becomes: "[*correct[:2], multiply(correct[2], n / max(n - 1, 1))]"
    witness: batch_norm_training(ramp([2, 1]), arg([1.0]), arg([0.0]), epsilon=0.25, feature_index=1)
  variance-includes-epsilon:
    becomes: "[*correct[:2], add(correct[2], epsilon)]"
    witness: batch_norm_training(ramp([2, 1]), arg([1.0]), arg([0.0]), epsilon=0.25, feature_index=1)
batch_norm_grad:
  scale-gradient-omits-epsilon:
    becomes: "[correct[0], again(epsilon=0.0)[1], correct[2]]"
    witness: batch_norm_grad(ramp([2, 1]), arg([1.0]), arg([1.5]), arg([0.25]), ramp([2, 1]), epsilon=0.25, feature_index=1)
