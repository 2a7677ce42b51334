# Known failures, for 'hlospec run --expect'. The last pattern that matches an id decides,
# and an id that none matches must pass. --update-expect keeps reasons and comments.
tier: standard
expect:
  - verdict: accepted-invalid
    reason: Invalid modules that upstream's verifier lets through are accepted.
    match:
      - '*/i32/C27/reject'
      - all_gather/i32/C3/reject
      - all_gather/i32/C5/reject
      - all_reduce/i32/C2/reject
      - all_to_all/i32/C6/reject
      - broadcast_in_dim/qi8/C6/reject
      - collective_broadcast/i32/C2/reject
      - collective_permute/i32/C4/reject
      - compare/f32/C3/reject
      - dot_general/i32/C13/reject
      - dynamic_broadcast_in_dim/qi8/C6/reject
      - dynamic_conv/i32/C25/reject
      - dynamic_conv/i32/C26/reject
      - recv/f32/*/reject
      - reduce_scatter/i32/C1/reject
      - reduce_scatter/i32/C4/reject
      - reduce_scatter/i32/C8/reject
      - rng_bit_generator/ui64/C2/reject
      - send/f32/*/reject
  - verdict: crash
    reason: A Fourier transform in single precision aborts.
    match:
      - fft/c64/FFT-of-1/args
      - fft/c64/FFT-of-128/args
      - fft/c64/FFT-of-2x3x4/args
      - fft/c64/FFT-of-3x4/args
      - fft/c64/FFT-of-4x5/args
      - fft/c64/FFT-of-6/args
      - fft/c64/FFT-of-67/args
      - fft/c64/FFT-of-7/args
      - fft/c64/FFT/args
      - fft/c64/IFFT-of-1/args
      - fft/c64/IFFT-of-128/args
      - fft/c64/IFFT-of-2x3x4/args
      - fft/c64/IFFT-of-3x4/args
      - fft/c64/IFFT-of-4x5/args
      - fft/c64/IFFT-of-6/args
      - fft/c64/IFFT-of-67/args
      - fft/c64/IFFT-of-7/args
      - fft/c64/IFFT/args
      - fft/c64/IRFFT-of-128/args
      - fft/c64/IRFFT-of-2x3x4/args
      - fft/c64/IRFFT-of-3x4/args
      - fft/c64/IRFFT-of-4x5/args
      - fft/c64/IRFFT-of-6/args
      - fft/c64/IRFFT-of-67/args
      - fft/c64/IRFFT-of-7/args
      - fft/c64/IRFFT/args
      - fft/f32/*/args
  - verdict: crash
    reason: A body that computes in a wider type aborts.
    match:
      - reduce/*/promoting/args
      - reduce_window/*/promoting/args
      - scatter/*/promoting/args
      - select_and_scatter/*/promoting/args
  - verdict: crash
    reason: A complex remainder aborts.
    match:
      - remainder/*/edges.subnormal.to-be-defined/*
      - remainder/*/edges.to-be-defined/*
      - remainder/c64/*
  - verdict: crash
    reason: A result of dynamic shape aborts.
    match:
      - '*/f32/bounded/args'
  - verdict: crash
    reason: A triangular solve with the adjoint of a real matrix is a segmentation fault.
    match:
      - triangular_solve/f32/ADJOINT-left-lower/args
      - triangular_solve/f32/ADJOINT-left-upper/args
      - triangular_solve/f32/ADJOINT-right-lower/args
      - triangular_solve/f32/ADJOINT-right-upper/args
      - triangular_solve/f64/ADJOINT-left-lower/args
      - triangular_solve/f64/ADJOINT-left-upper/args
      - triangular_solve/f64/ADJOINT-right-lower/args
      - triangular_solve/f64/ADJOINT-right-upper/args
  - verdict: crash
    reason: An integer division by zero kills the process.
    match:
      - '*/*/edges.by-zero/*'
      - '*/*/lhs-is-0.by-zero/args'
      - '*/*/lhs-is-1.by-zero/args'
      - '*/*/ordinary.by-zero/args'
      - '*/*/rhs-is-0.by-zero/args'
      - '*/*/same-operand.by-zero/args'
      - '*/i32/high-rank.by-zero/args'
      - '*/i32/large.by-zero/args'
      - '*/i32/lhs-is-minus1.by-zero/args'
      - '*/i32/scalar.by-zero/args'
      - '*/i32/twice.by-zero/args'
      - '*/ui32/dynamic.by-zero/args'
      - divide/i32/undoing-multiply.by-zero/args
  - verdict: crash
    reason: An inverse real transform of one point aborts.
    match:
      - fft/c64/IRFFT-of-1/args
  - verdict: crash
    reason: An ordering of complex numbers aborts.
    match:
      - compare/c128/GE.subnormal/args
      - compare/c128/GE/args
      - compare/c128/GT.subnormal/args
      - compare/c128/GT/args
      - compare/c128/LE.subnormal/args
      - compare/c128/LE/args
      - compare/c128/LT.subnormal/args
      - compare/c128/LT/args
      - compare/c128/edges.subnormal/args
      - compare/c128/edges/args
      - compare/c64/*/const
      - compare/c64/GE.subnormal/args
      - compare/c64/GE/args
      - compare/c64/GT.subnormal/args
      - compare/c64/GT/args
      - compare/c64/LE.subnormal/args
      - compare/c64/LE/args
      - compare/c64/LT.subnormal/args
      - compare/c64/LT/args
      - compare/c64/edges.subnormal/*
      - compare/c64/edges/*
      - compare/c64/ordinary/args
      - compare/c64/rhs-is-i/args
      - select_and_scatter/c128/random/args
      - select_and_scatter/c64/random/args
      - sort/c128/random/args
      - sort/c64/random/args
  - verdict: crash
    reason: Some convolutions and empty dots abort on an index that is out of bounds.
    match:
      - convolution/f32/empty-2/args
      - convolution/f32/only-layout/args
      - convolution/f32/windows-3/*
      - convolution/f32/windows-4/*
      - convolution/i32/windows-14/args
      - dot_general/f32/empty/args
      - dynamic_conv/f32/windows-3/*
  - verdict: crash
    reason: Some triangular solves abort on an index that is out of bounds.
    match:
      - triangular_solve/*/NO_TRANSPOSE-right-lower/args
      - triangular_solve/*/TRANSPOSE-left-lower/args
      - triangular_solve/c64/ADJOINT-left-lower/args
      - triangular_solve/c64/ADJOINT-right-lower/args
  - verdict: crash
    reason: The batch norms, cholesky, the rng ops and the async ops abort.
    match:
      - '*/*/dynamic_slice/args'
      - '*/bf16/slice/args'
      - '*/c128/slice/args'
      - '*/c64/slice/args'
      - '*/f16/slice/args'
      - '*/f32/slice/args'
      - '*/f4E2M1FN/slice/args'
      - '*/f64/slice/args'
      - '*/f6E2M3FN/slice/args'
      - '*/f6E3M2FN/slice/args'
      - '*/f8E3M4/slice/args'
      - '*/f8E4M3/slice/args'
      - '*/f8E4M3B11FNUZ/slice/args'
      - '*/f8E4M3FN/slice/args'
      - '*/f8E4M3FNUZ/slice/args'
      - '*/f8E5M2/slice/args'
      - '*/f8E5M2FNUZ/slice/args'
      - '*/f8E8M0FNU/slice/args'
      - '*/i1/slice/args'
      - '*/i16/slice/args'
      - '*/i2/slice/args'
      - '*/i32/slice/args'
      - '*/i4/slice/args'
      - '*/i64/slice/args'
      - '*/i8/slice/args'
      - '*/ui16/slice/args'
      - '*/ui2/slice/args'
      - '*/ui32/slice/args'
      - '*/ui4/slice/args'
      - '*/ui64/slice/args'
      - '*/ui8/slice/args'
      - async_done/i32/example/args
      - async_start/i32/example/args
      - batch_norm_grad/*/*/args
      - batch_norm_grad/*/random-2/*
      - batch_norm_grad/*/random/*
      - batch_norm_grad/f32/*/const
      - batch_norm_inference/*/*/args
      - batch_norm_inference/*/random-2/*
      - batch_norm_inference/*/random/*
      - batch_norm_inference/f32/*/const
      - batch_norm_training/*/*/args
      - batch_norm_training/*/random-2/*
      - batch_norm_training/*/random/*
      - batch_norm_training/f32/*/const
      - cholesky/*/*/args
      - cholesky/*/lower-False/*
      - cholesky/*/lower-True/*
      - rng/*/*/args
      - rng_bit_generator/*/*/args
  - verdict: inaccurate
    reason: The complex cbrt of a huge number overflows.
    match:
      - cbrt/c128/edges/args
  - verdict: inaccurate
    reason: The complex exponential_minus_one cancels near zero.
    match:
      - exponential_minus_one/c128/edges/args
      - exponential_minus_one/c128/sweep/args
      - exponential_minus_one/c64/*/const
      - exponential_minus_one/c64/edges.subnormal/*
      - exponential_minus_one/c64/edges/*
      - exponential_minus_one/c64/ordinary.subnormal/args
      - exponential_minus_one/c64/ordinary/args
  - verdict: inaccurate
    reason: The complex logistic is zero where its result is subnormal.
    match:
      - logistic/c128/sweep.subnormal/args
  - verdict: inaccurate
    reason: f64 cbrt is 3 steps off for some arguments.
    match:
      - cbrt/f64/sweep/args
  - verdict: skipped
    reason: 'its valid twin does not compile either: error: "-":6:8: ''stablehlo.dynamic_conv'' op operand #1 must be ranked tensor of 4/6/8/16/32/64-bit float or bool or 2/4/8/16/32/64-bit integer or complex type with 32/64-bit float elements or per-tensor integer quantized values, but got ''tensor<2x1x3x2x!quant.uniform<i8:f32:3, {2.500000e-01,5.000000e-01}>>'''
    match:
      - dynamic_conv/qi8/C30/reject
      - dynamic_conv/qi8/C33/reject
  - verdict: skipped
    reason: 'its valid twin does not compile either: error: "-":6:8: ''stablehlo.dynamic_conv'' op operand #1 must be ranked tensor of 4/6/8/16/32/64-bit float or bool or 2/4/8/16/32/64-bit integer or complex type with 32/64-bit float elements or per-tensor integer quantized values, but got ''tensor<3x3x3x2x!quant.uniform<i8:f32:3, {2.500000e-01,5.000000e-01}>>'''
    match:
      - dynamic_conv/qi8/C28/reject
      - dynamic_conv/qi8/C29/reject
      - dynamic_conv/qi8/C31/reject
      - dynamic_conv/qi8/C32/reject
  - verdict: skipped
    reason: needs StableHLO 1.19.0, and the backend has 1.17.0
    match:
      - collective_reduce/*
  - verdict: skipped
    reason: needs StableHLO 1.20.0, and the backend has 1.17.0
    match:
      - collective_broadcast/*/dynamic-root/args
      - collective_broadcast/f32/*/reject
  - verdict: skipped
    reason: needs host transfers, and the adapter has no compile_transfers
    match:
      - '*/*/host/args'
      - infeed/*/*/args
      - outfeed/*/*/args
      - recv/i32/example/args
      - send/i32/example/args
  - verdict: skipped
    reason: needs several processes, and the adapter has no compile_grid
    match:
      - '*/*/all_gather/args'
      - '*/*/ring/args'
      - all_gather/*/*/args
      - all_reduce/*/*/args
      - all_to_all/*/*/args
      - collective_broadcast/*/across-channel/args
      - collective_broadcast/*/across-replicas-of-grid/args
      - collective_broadcast/*/groups-of-1/args
      - collective_broadcast/*/groups-of-2/args
      - collective_broadcast/*/groups-of-4/args
      - collective_broadcast/*/partial/args
      - collective_broadcast/*/random/args
      - collective_broadcast/i32/example/args
      - collective_permute/*/*/args
      - partition_id/ui32/*/args
      - reduce_scatter/*/*/args
      - replica_id/ui32/*/args
  - verdict: skipped
    reason: needs the custom call hlospec.identity, which the adapter lacks
    match:
      - custom_call/*/*/args
  - verdict: unsupported
    reason: Upstream's legalization refuses many quantized ops, and expressed types other than f32.
    match:
      - '*/qi8/flat/args'
      - '*/qi8/slice/args'
      - '*/qui8/flat/args'
      - '*/qui8/slice/args'
      - case/qi8/any-index/args
      - case/qui8/any-index/args
      - composite/qi8/plain/args
      - composite/qui8/plain/args
      - convolution/qui8/random.convention/args
      - dot_general/qui8/per-axis.convention/args
      - dynamic_conv/qi8/*/args
      - dynamic_conv/qui8/*/args
      - dynamic_gather/qi8/in-bounds/args
      - dynamic_gather/qui8/in-bounds/args
      - dynamic_iota/*/random.convention/args
      - dynamic_pad/qi8/random/args
      - dynamic_pad/qui8/random/args
      - dynamic_update_slice/qi8/random/args
      - dynamic_update_slice/qui8/random/args
      - if/qi8/either/args
      - if/qui8/either/args
      - iota/*/random.convention/args
      - is_finite/qi8/edges/args
      - is_finite/qui8/edges/args
      - map/*/random.convention/args
      - optimization_barrier/qi8/random/args
      - optimization_barrier/qui8/random/args
      - reduce/qi8/random/args
      - reduce/qui8/random/args
      - reverse/qi8/random/args
      - reverse/qui8/random/args
      - scatter/qi8/in-bounds/args
      - scatter/qui8/in-bounds/args
      - select_and_scatter/qi8/random/args
      - select_and_scatter/qui8/random/args
      - sort/qi8/random/args
      - sort/qui8/random/args
      - uniform_dequantize/*/per-axis.convention/args
      - uniform_dequantize/*/per-axis/args
      - uniform_dequantize/qi8/per-tensor-2.convention/args
      - uniform_dequantize/qi8/per-tensor-2/args
      - uniform_dequantize/qi8/per-tensor-3.convention/args
      - uniform_dequantize/qi8/per-tensor-3/args
      - uniform_dequantize/qi8/per-tensor-4.convention/args
      - uniform_dequantize/qi8/per-tensor-4/args
      - uniform_dequantize/qui8/per-tensor.convention/args
      - uniform_dequantize/qui8/per-tensor/args
      - uniform_quantize/*/per-tensor.subnormal.too-narrow/args
      - uniform_quantize/*/per-tensor.too-narrow/args
      - uniform_quantize/bf16/per-tensor/args
      - uniform_quantize/f16/per-tensor/args
      - uniform_quantize/f32/per-axis/args
      - uniform_quantize/f64/per-tensor/args
      - while/qi8/swap/args
      - while/qui8/swap/args
  - verdict: wrong
    reason: A padded quantized convolution gives other values.
    match:
      - convolution/qi8/random.convention/args
  - verdict: wrong
    reason: An unsigned start index is read as signed.
    match:
      - '*/i32/extreme-ui16/*'
      - '*/i32/extreme-ui2/*'
      - '*/i32/extreme-ui32/*'
      - '*/i32/extreme-ui4/*'
      - '*/i32/extreme-ui64/*'
      - '*/i32/extreme-ui8/*'
      - '*/i32/index-type-ui2/*'
      - '*/i32/long-axis-ui16/args'
      - '*/i32/long-axis-ui8/args'
      - '*/i32/single-ui8/args'
      - dynamic_slice/*/index-far/*
      - dynamic_slice/i32/index-far-2/args
      - dynamic_slice/i32/index-far-3/args
      - dynamic_slice/i32/narrow-ui8/*
      - dynamic_update_slice/*/index-far/*
      - dynamic_update_slice/i32/index-far-2/args
      - dynamic_update_slice/i32/index-far-3/*
      - dynamic_update_slice/i32/narrow-ui8/*
      - gather/f32/index-far-2/args
      - gather/f32/index-far-3/args
      - gather/f32/index-far-4/args
      - gather/i32/index-type-ui16/*
      - gather/i32/index-type-ui32/*
      - gather/i32/index-type-ui4/*
      - gather/i32/index-type-ui64/*
      - gather/i32/index-type-ui8/*
  - verdict: wrong
    reason: TOTALORDER is ignored.
    match:
      - compare/*/total-EQ.convention/*
      - compare/*/total-GE.convention/*
      - compare/*/total-GT.convention/*
      - compare/*/total-GT/*
      - compare/*/total-LE.convention/*
      - compare/*/total-LT.convention/*
      - compare/*/total-LT/*
      - compare/*/total-NE.convention/*
      - compare/bf16/total-GE.*/args
      - compare/bf16/total-GE/args
      - compare/bf16/total-GT.*/args
      - compare/bf16/total-LE.*/args
      - compare/bf16/total-LE/args
      - compare/bf16/total-LT.*/args
      - compare/f16/total-GE.*/args
      - compare/f16/total-GE/args
      - compare/f16/total-GT.*/args
      - compare/f16/total-LE.*/args
      - compare/f16/total-LE/args
      - compare/f16/total-LT.*/args
      - compare/f32/total-GE.*/*
      - compare/f32/total-GE/*
      - compare/f32/total-GT.*/*
      - compare/f32/total-LE.*/*
      - compare/f32/total-LE/*
      - compare/f32/total-LT.*/*
      - compare/f64/total-GE.*/args
      - compare/f64/total-GE/args
      - compare/f64/total-GT.*/args
      - compare/f64/total-LE.*/args
      - compare/f64/total-LE/args
      - compare/f64/total-LT.*/args
      - compare/f8E4M3FN/total-GE.*/args
      - compare/f8E4M3FN/total-GE/args
      - compare/f8E4M3FN/total-GT.*/args
      - compare/f8E4M3FN/total-LE.*/args
      - compare/f8E4M3FN/total-LE/args
      - compare/f8E4M3FN/total-LT.*/args
      - compare/f8E5M2/total-GE.*/args
      - compare/f8E5M2/total-GE/args
      - compare/f8E5M2/total-GT.*/args
      - compare/f8E5M2/total-LE.*/args
      - compare/f8E5M2/total-LE/args
      - compare/f8E5M2/total-LT.*/args
      - sort/f16/total-order/args
      - sort/f32/total-order/args
      - sort/f64/total-order/args
  - verdict: wrong
    reason: The NaN of f8E8M0FNU is read as infinity.
    match:
      - atan2/f8E8M0FNU/*/args
      - convert/f8E8M0FNU/to-bf16/args
      - convert/f8E8M0FNU/to-c128/args
      - convert/f8E8M0FNU/to-c64/args
      - convert/f8E8M0FNU/to-f16/args
      - convert/f8E8M0FNU/to-f32/args
      - convert/f8E8M0FNU/to-f64/args
      - convert/f8E8M0FNU/to-f8E3M4/args
      - convert/f8E8M0FNU/to-f8E4M3/args
      - convert/f8E8M0FNU/to-f8E5M2/args
      - logistic/f8E8M0FNU/edges/args
      - power/f8E8M0FNU/*/args
      - rsqrt/f8E8M0FNU/edges/args
      - tanh/f8E8M0FNU/edges/args
  - verdict: wrong
    reason: Upstream's legalization lets a quantized dot wrap around, and mishandles a per-axis result.
    match:
      - dot_general/*/per-axis-result.convention/args
      - dot_general/qui8/random.convention/args
  - verdict: wrong
    reason: floor, ceil and the rounding ops give 0 for every f6E2M3FN and f8E3M4 value.
    match:
      - ceil/f6E2M3FN/*/args
      - ceil/f8E3M4/*/args
      - floor/f6E2M3FN/*/args
      - floor/f8E3M4/*/args
      - round_nearest_afz/f6E2M3FN/*/args
      - round_nearest_afz/f8E3M4/*/args
      - round_nearest_even/f6E2M3FN/*/args
      - round_nearest_even/f8E3M4/*/args
  - verdict: wrong
    reason: reduce_precision changes f8E8M0FNU values that it should keep.
    match:
      - reduce_precision/f8E8M0FNU/edges/args
  - verdict: wrong
    reason: reduce_precision turns a small negative number into NaN in a type without -0.
    match:
      - reduce_precision/f8E4M3B11FNUZ/edges.subnormal/args
      - reduce_precision/f8E4M3FNUZ/edges.subnormal/args
  - verdict: wrong
    reason: scatter changes its input in place, for the input's other users too.
    match:
      - scatter/*/input-still-needed/args
