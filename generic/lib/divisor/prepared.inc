// Division by a prepared divisor. <clx/detail/divisor_make.h> shows why the multiply-add is exact.
// Signs are handled around it, in unsigned arithmetic, which wraps MIN / -1 to MIN.

#define Divisor PASTE(clx_divisor_, TYPE)

CLX_INLINE Integer TYPED(quotient_)(Integer n, Divisor d, Direction direction) {
  // All ones where n, and where the quotient, is negative.
  Unsigned n_sign = IS_SIGNED ? CONVERT(Unsigned, n >> (BITS - 1)) : (Unsigned)0;
  Unsigned sign = n_sign ^ (UnsignedScalar)(IS_SIGNED ? d.value >> (BITS - 1) : 0);
  Unsigned magnitude = (CONVERT(Unsigned, n) ^ n_sign) - n_sign;

  // Rounding a magnitude m > 0 up is (m - 1) / d + 1.
  Unsigned outward = direction == TO_FLOOR ? sign : direction == TO_CEILING ? ~sign : (Unsigned)0;
  Unsigned step = n != (Scalar)0 ? outward & (UnsignedScalar)(d.value != 0) : (Unsigned)0;

  Unsigned high =
      multiply_high((Unsigned)(magnitude - step), (Unsigned)d.multiplier, (Unsigned)d.addend);
  return CONVERT(Integer, (((high >> d.shift) + step) ^ sign) - sign);
}

CLX_EXPORT Integer clx_div(Integer n, Divisor d) { return TYPED(quotient_)(n, d, TO_ZERO); }
CLX_EXPORT Integer clx_floordiv(Integer n, Divisor d) { return TYPED(quotient_)(n, d, TO_FLOOR); }
CLX_EXPORT Integer clx_ceildiv(Integer n, Divisor d) { return TYPED(quotient_)(n, d, TO_CEILING); }

CLX_EXPORT Integer clx_floormod(Integer n, Divisor d) {
  return TYPED(left_over_)(n, TYPED(quotient_)(n, d, TO_FLOOR), (Integer)d.value);
}

#define QUOTIENT(n, d) TYPED(quotient_)(n, d, TO_ZERO)
#include "divisor/modulo.inc"

CLX_EXPORT __typeof__((Integer)0 == (Integer)0) clx_divisible(Integer n, Divisor d) {
  return clx_mod(n, d) == (Integer)0;
}

#undef Divisor
