// The word's low, or top, FRACTION_BITS bits as a fraction in [0, 1).
CLX_INLINE Real low_fraction(Unsigned word) {
  Real u = AS(Real, (word & FRACTION_MASK) | POWER_BITS(0)) - 1;
#ifdef CLX_SOURCE_FORM
  // An fma there has the kernel's fast-math. A literal can make it a product or a sum, which would
  // be regrouped with that subtraction. Clearing the sign changes no value, but hides it.
  u = AS(Real, magnitude_bits(u));
#endif
  return u;
}

CLX_INLINE Real top_fraction(Unsigned word) { return low_fraction(word >> (BITS - FRACTION_BITS)); }

// a * b, rounded even if a sum follows. Under fast-math a back end fuses what no pragma can keep
// apart, so the product passes through an integer minimum. That only turns one NaN into another,
// but no compiler may drop it.
CLX_INLINE Real rounded_product(Real a, Real b) {
  Signed bits = AS(Signed, a * b);
  return AS(Real, bits < MAGNITUDE_MASK - 1 ? bits : (Signed)(MAGNITUDE_MASK - 1));
}

// For x = u * span + low. At u = 0 and low = +0 that is +0, even if the span is negative.
CLX_INLINE Real with_zero_added(Real x, Real u, Scalar low) {
  Mask adds_zeros = (AS(Signed, u) | AS(SignedScalar, low)) == 0;
  return AS(Real, adds_zeros ? AS(Signed, plus_zero(x)) : AS(Signed, x));
}

// XLA's uniform. Nothing keeps the result from rounding up to `high`.
CLX_INLINE Real fused_uniform(Unsigned word, Scalar low, Scalar high) {
  Real u = top_fraction(word);
  return with_zero_added(multiply_add(u, (Real)(high - low), (Real)low), u, low);
}
