// The word's low, or top, FRACTION_BITS bits as a fraction in [0, 1).
CLX_INLINE Real low_fraction(Unsigned word) {
  return AS(Real, (word & FRACTION_MASK) | POWER_BITS(0)) - 1;
}

CLX_INLINE Real top_fraction(Unsigned word) { return low_fraction(word >> (BITS - FRACTION_BITS)); }

// a * b, rounded even if a sum follows. Under fast-math a back end fuses what no pragma can keep
// apart, so the product passes through an integer minimum. That only turns one NaN into another,
// but no compiler may drop it.
CLX_INLINE Real rounded_product(Real a, Real b) {
  Signed bits = AS(Signed, a * b);
  return AS(Real, bits < MAGNITUDE_MASK - 1 ? bits : (Signed)(MAGNITUDE_MASK - 1));
}

// XLA's uniform. Nothing keeps the result from rounding up to `high`.
CLX_INLINE Real fused_uniform(Unsigned word, Scalar low, Scalar high) {
  return multiply_add(top_fraction(word), (Real)(high - low), (Real)low);
}
