// The word's low, or top, FRACTION_BITS bits as a fraction in [0, 1). Clearing the sign changes no
// value, but hides the subtraction: fast-math would regroup it with a product by a literal.
CLX_INLINE Real low_fraction(Unsigned word) {
  return AS(Real, magnitude_bits(AS(Real, (word & FRACTION_MASK) | POWER_BITS(0)) - 1));
}

CLX_INLINE Real top_fraction(Unsigned word) { return low_fraction(word >> (BITS - FRACTION_BITS)); }

// a * b, rounded even if a sum follows. Under fast-math a back end fuses what no pragma can keep
// apart, so the product passes through an integer minimum. That only turns one NaN into another,
// but no compiler may drop it.
CLX_INLINE Real rounded_product(Real a, Real b) {
  Signed bits = AS(Signed, a * b);
  return AS(Real, bits < MAGNITUDE_MASK - 1 ? bits : (Signed)(MAGNITUDE_MASK - 1));
}

// x = u * span + low, with the sign that IEEE 754 gives it for u = 0 and low = +0. Fast-math and
// some devices' fma drop such a low, and leave the -0 of a negative span.
CLX_INLINE Real with_zero_added(Real x, Real u, Scalar low) {
  Mask is_positive = (AS(Signed, u) | AS(SignedScalar, low)) == 0;
  return AS(Real, is_positive ? magnitude_bits(x) : AS(Signed, x));
}

// XLA's uniform. Nothing keeps the result from rounding up to `high`.
CLX_INLINE Real fused_uniform(Unsigned word, Scalar low, Scalar high) {
  Real u = top_fraction(word);
  return with_zero_added(multiply_add(u, (Real)(high - low), (Real)low), u, low);
}
