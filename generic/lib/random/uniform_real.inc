CLX_EXPORT Real TYPED(clx_uniform_)(SOURCE_PARAMETERS, Scalar low, Scalar high) {
#if BITS == 16
  // Computed in float. Rounding cannot pass a last value that is itself a half.
  WIDE(uint) numerator = WIDE(clx_random_uint)(SOURCE) >> (32 - PRECISION) << (24 - PRECISION);
  Interval_float range = interval(to_float(low), to_float(high), to_float(predecessor(high)));
  return to_half(point_in(range, numerator));
#else
  Unsigned numerator = WIDE(PASTE(clx_random_, UnsignedScalar))(SOURCE) >> (BITS - PRECISION);
  return point_in(interval(low, high, predecessor(high)), numerator);
#endif
}
