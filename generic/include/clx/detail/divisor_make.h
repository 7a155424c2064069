/* Prepares divisors, on hosts and devices alike. The includer defines clx_detail_floor_log2.
 *
 * The method is Robison's ("N-Bit Unsigned Division via N-Bit Multiply-Add", ARITH 2005). For B-bit
 * n and d, let s = floor(log2 d), m = floor((2^(B+s) - 1) / d) < 2^B and e = 2^(B+s) - m*d, so that
 * 1 <= e <= d.
 *
 *   - (n + 1) * m / 2^(B+s) falls short of (n + 1) / d by (n + 1) * e / (d * 2^(B+s)). That is at
 *     most 1/d, and the floor is n / d, if (n + 1) * e <= 2^(B+s). This holds for every n if
 *     e <= 2^s, and for every e if n <= 2^(B-1), as the magnitude of a signed value is.
 *   - Otherwise d - e < 2^s, so n * (m + 1) / 2^(B+s) exceeds n / d by less than 1/d.
 *
 * Both are one multiply-add, of at most (2^B - 1) * 2^B. So the sum fits 2B bits even at B = 64,
 * where n + 1 alone would not fit B. For d = 0 all fields are 0, and so is every quotient. */
#ifndef CLX_DETAIL_DIVISOR_MAKE_H
#define CLX_DETAIL_DIVISOR_MAKE_H

#include <clx/detail/divisor_types.h>

/* floor((high * 2^32 + 2^32 - 1) / d), for d >= 2^63 and high < d: one digit of long division.
 * The guess from d's upper half is at most 2 too large (Knuth, TAOCP 4.3.1, Theorem B). */
CLX_SHARED_PRIVATE clx_detail_u64 clx_detail_next_digit(clx_detail_u64 high, clx_detail_u64 d) {
  const clx_detail_u64 guess = high / (d >> 32);
  const clx_detail_u64 left = (high - guess * (d >> 32)) << 32 | 0xffffffffU;
  const clx_detail_u64 needed = guess * (d & 0xffffffffU);
  if (needed <= left)
    return guess;
  return guess - (needed - left > d ? 2 : 1);
}

/* The m above, for d > 0. */
CLX_SHARED_PRIVATE clx_detail_u64 clx_detail_reciprocal(clx_detail_u64 d, unsigned shift,
                                                        unsigned bits) {
  if (bits < 64)
    return (((clx_detail_u64)1 << (bits + shift)) - 1) / d;

  /* Scaled so that d has its top bit set, the dividend is 127 ones. */
  const clx_detail_u64 scaled = d << (63 - shift);
  const clx_detail_u64 ones = ~(clx_detail_u64)0;
  const clx_detail_u64 upper = clx_detail_next_digit(ones >> 1, scaled);
  return upper << 32 | clx_detail_next_digit(ones - upper * scaled, scaled);
}

#define CLX_DEFINE_MAKE_DIVISOR(name, I, U)                                                        \
  CLX_SHARED_PUBLIC clx_divisor_##name clx_make_divisor_##name(I d) {                              \
    clx_divisor_##name prepared = {d, 0, 0, 0};                                                    \
    if (d == 0)                                                                                    \
      return prepared;                                                                             \
    const U magnitude = d > 0 ? (U)d : (U)(0 - (U)d);                                              \
    const unsigned shift = clx_detail_floor_log2(magnitude);                                       \
    const clx_detail_u64 m = clx_detail_reciprocal(magnitude, shift, 8 * sizeof(U));               \
    const U error = (U)(0 - m * magnitude);                                                        \
    const int rounds_up = (I)(-1) > 0 && error > (clx_detail_u64)1 << shift;                       \
    prepared.multiplier = (U)(rounds_up ? m + 1 : m);                                              \
    prepared.addend = (U)(rounds_up ? 0 : m);                                                      \
    prepared.shift = (U)shift;                                                                     \
    return prepared;                                                                               \
  }

CLX_EACH_DIVISOR(CLX_DEFINE_MAKE_DIVISOR)

/* A dividend of 31 bits leaves room to round up every time: with shift = 31 + ceil(log2 d), the
 * excess magic * d - 2^shift is below d, and n times it is below 2^shift. */
CLX_SHARED_PUBLIC clx_index_divisor clx_make_index_divisor(clx_detail_i32 d) {
  clx_index_divisor prepared = {d, 0, 31};
  if (d < 1)
    return prepared;
  const clx_detail_u64 wide = (clx_detail_u64)d;
  prepared.shift += clx_detail_floor_log2(2 * wide - 1);
  prepared.magic = (clx_detail_u32)((((clx_detail_u64)1 << prepared.shift) + wide - 1) / wide);
  return prepared;
}

#endif
