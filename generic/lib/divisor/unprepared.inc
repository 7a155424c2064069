// n - q*d, wrapping. A scalar narrower than int would be promoted to int, where it could overflow.
CLX_INLINE Integer TYPED(left_over_)(Integer n, Integer q, Integer d) {
#if WIDTH == 1 && BITS < 32
  return (uint)n - (uint)q * (uint)d;
#else
  return CONVERT(Integer, CONVERT(Unsigned, n) - CONVERT(Unsigned, q) * CONVERT(Unsigned, d));
#endif
}

CLX_EXPORT Integer clx_floordiv(Integer n, Integer d) {
  // n / 0 and MIN / -1 may trap. Dividing by 1 instead gives the wrapped quotient of the second.
  Scalar least = (Scalar)((UnsignedScalar)1 << (BITS - 1));
  Scalar zero = 0;
  Mask traps = IS_SIGNED ? d == zero || (n == least && d == (Scalar)(-1)) : d == zero;
  Integer q = n / (traps ? (Integer)1 : d);
  if (IS_SIGNED)
    q -= (n ^ d) < zero && TYPED(left_over_)(n, q, d) != zero && !traps ? (Integer)1 : (Integer)0;
  return d == zero ? (Integer)0 : q;
}

CLX_EXPORT Integer clx_floormod(Integer n, Integer d) {
  return TYPED(left_over_)(n, clx_floordiv(n, d), d);
}
