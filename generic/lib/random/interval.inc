// A uniform is fma(u, high - low, low), as if exponents had no limits, and at most the value before
// high. The bounds are scaled by a power of two first, so high - low cannot overflow and no step
// sees a subnormal that a device might flush.

#if WIDTH == 1

// x * 2^n. Values that would fall below the normal range are overstated, which keeps their one
// effect on the fma: the side to which they break a tie.
CLX_INLINE Scalar scaled(Scalar x, Signed n) {
  Signed magnitude = magnitude_bits(x);
  Signed exponent = exponent_of(magnitude) - EXPONENT_BIAS - FRACTION_BITS + n;
  Scalar unit = power_of_two(exponent > -EXPONENT_BIAS ? exponent : 1 - EXPONENT_BIAS);
  return flip_sign(significand_of(magnitude) * unit, AS(Signed, x));
}

// What a draw needs of its bounds. A loop with fixed bounds computes it once.
typedef struct {
  Scalar low, last;     // The least and the greatest result.
  Scalar start, step;   // The scaled low bound, and the scaled span over 2^PRECISION.
  Scalar unscale;       // Undoes the scaling.
  SignedScalar all_low; // Numerators up to this one give low, without the arithmetic.
} TYPED(Interval_);

CLX_INLINE TYPED(Interval_) interval(Scalar low, Scalar high, Scalar last) {
  Signed low_bits = magnitude_bits(low), high_bits = magnitude_bits(high);
  Signed larger = low_bits > high_bits ? low_bits : high_bits;
  Signed n = larger < POWER_BITS(-2 * PRECISION)      ? 2 * PRECISION
             : larger < POWER_BITS(EXPONENT_BIAS - 1) ? 0
                                                      : -1;
  Scalar start = scaled(low, n), end = scaled(high, n);

  // Usual bounds need neither scale nor exception, and when they are constants both fold away.
  bool keeps_low = AS(Signed, low) == 0 || low_bits >= 2 * PRECISION * EXPONENT_UNIT;
  SignedScalar all_low = start < end ? (keeps_low ? -1 : 0) : MAGNITUDE_MASK;
  return (TYPED(Interval_)){
      low, last, start, (end - start) * POWER(-PRECISION), power_of_two(-n), all_low};
}

#endif

// For u = numerator / 2^PRECISION.
CLX_INLINE Real point_in(PASTE(Interval_, TYPE) range, Unsigned numerator) {
  Signed k = AS(Signed, numerator);
  Real x = multiply_add(to_real(k), (Real)range.step, (Real)range.start);
#if WIDTH > 1
  // One test of the bounds saves every lane the scale and the exception.
  if (!RARELY(range.unscale != 1 || range.all_low >= 0))
    return x < range.last ? x : (Real)range.last;
#endif
  x *= range.unscale;
  return k > range.all_low ? (x < range.last ? x : (Real)range.last) : (Real)range.low;
}
