// Division by a prepared divisor. <clx/detail/divisor_make.h> shows why each product is exact.

#define Divisor PASTE(clx_divisor_, TYPE)
#define QUOTIENT TYPED(quotient_)

#if IS_SIGNED && BITS == 64 && HAS_VECTOR_UNIT

// 64-bit lanes have no signed multiply, so divide the magnitudes. Read as unsigned, the multiplier
// is the whole factor. Only that of 1 and -1 is larger, and those multiply as an unsigned 1 does.
// The product exceeds a quotient by a whole 1/|d| only for MIN over a power of two, which leaves no
// remainder, so rounding it down is right.
CLX_INLINE Integer QUOTIENT(Integer n, Divisor d) {
  Unsigned negative = AS(Unsigned, n >> 63), flip = negative ^ (d.sign >> 63);
  Unsigned ones = d.multiplier > 0 ? ~0UL : 0;
  Unsigned scaled =
      multiply_high((AS(Unsigned, n) + negative) ^ negative, ones | d.multiplier, ones);
  return AS(Integer, (scaled >> d.shift ^ flip) - flip);
}

#elif IS_SIGNED

// Sums are unsigned, so that they wrap. They do for MIN over 1 or -1, and end on MIN.
CLX_INLINE Integer QUOTIENT(Integer n, Divisor d) {
  Unsigned negative = CONVERT(Unsigned, n >> (BITS - 1));
  Unsigned scaled = CONVERT(Unsigned, signed_multiply_high(n, d.multiplier)) + CONVERT(Unsigned, n);
  Unsigned q = CONVERT(Unsigned, CONVERT(Integer, scaled) >> d.shift) - negative;
  return CONVERT(Integer, q * d.sign);
}

#else

CLX_INLINE Integer QUOTIENT(Integer n, Divisor d) {
  return multiply_high(n, (Integer)d.multiplier, (Integer)d.addend) >> d.shift;
}

#endif

// A quotient rounded away from zero is one more, in magnitude, than that of the next dividend
// toward zero. `step` is 1 for a ceiling and -1 for a floor; it acts on quotients of its own sign.
CLX_INLINE Integer TYPED(rounded_)(Integer n, Divisor d, SignedScalar step) {
  Scalar zero = 0;
#if IS_SIGNED
  Mask outward = (step > 0 ? (n ^ d.value) >= zero : (n ^ d.value) < zero) && n != zero;
  Unsigned away = outward ? (Unsigned)(d.sign == 0 ? 0 : step) : (Unsigned)0;
  Unsigned inward = outward ? (Unsigned)(step * d.sign) : (Unsigned)0;
#else
  Unsigned away = n != zero ? (Unsigned)(step > 0 && d.value != 0 ? 1 : 0) : (Unsigned)0;
  Unsigned inward = away;
#endif
  Integer q = QUOTIENT(CONVERT(Integer, CONVERT(Unsigned, n) - inward), d);
  return CONVERT(Integer, CONVERT(Unsigned, q) + away);
}

CLX_EXPORT Integer clx_div(Integer n, Divisor d) { return QUOTIENT(n, d); }
CLX_EXPORT Integer clx_floordiv(Integer n, Divisor d) { return TYPED(rounded_)(n, d, -1); }
CLX_EXPORT Integer clx_ceildiv(Integer n, Divisor d) { return TYPED(rounded_)(n, d, 1); }

CLX_EXPORT Integer(clx_floormod)(Integer n, Divisor d) {
  return TYPED(left_over_)(n, TYPED(rounded_)(n, d, -1), (Integer)d.value);
}

#include "divisor/modulo.inc"

CLX_EXPORT CLX_TRUTH(Integer) clx_divisible(Integer n, Divisor d) {
  return clx_mod(n, d) == (Integer)0;
}

#undef Divisor
