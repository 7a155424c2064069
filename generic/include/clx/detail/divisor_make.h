/* Prepares divisors, on hosts and devices alike. The includer defines clx_detail_floor_log2.
 *
 * For a type of B bits and d > 0, let s = floor(log2 d), m = floor((2^(B+s) - 1) / d) < 2^B and
 * e = 2^(B+s) - m*d, so that 1 <= e <= d.
 *
 * Unsigned types follow Robison ("N-Bit Unsigned Division via N-Bit Multiply-Add", ARITH 2005):
 *
 *   - If e <= 2^s, then (n + 1) * m / 2^(B+s) falls short of (n + 1) / d by at most 1/d, so its
 *     floor is n / d.
 *   - Otherwise d - e < 2^s, and n * (m + 1) / 2^(B+s) exceeds n / d by less than 1/d.
 *
 * Both are one multiply-add, of at most (2^B - 1) * 2^B. So the sum fits 2B bits even at B = 64,
 * where n + 1 alone would not fit B.
 *
 * Signed types follow Granlund and Montgomery ("Division by Invariant Integers using
 * Multiplication", PLDI 1994, section 5). With |d| <= 2^(shift+1), take the least integer M above
 * 2^(B+shift) / |d|. As |n| <= 2^(B-1), n * M / 2^(B+shift) lies beyond n / |d| by at most 1/|d|,
 * and by that much only for n = MIN. Rounding down, and adding 1 if n < 0, truncates. */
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

#define CLX_DEFINE_MAKE_UNSIGNED(name, I, U)                                                       \
  CLX_SHARED_PUBLIC clx_divisor_##name clx_make_divisor_##name(I d) {                              \
    clx_divisor_##name prepared = {d, 0, 0, 0};                                                    \
    if (d == 0)                                                                                    \
      return prepared;                                                                             \
    const unsigned shift = clx_detail_floor_log2(d);                                               \
    const clx_detail_u64 m = clx_detail_reciprocal(d, shift, 8 * sizeof(I));                       \
    const int rounds_up = (I)(0 - m * d) > (clx_detail_u64)1 << shift;                             \
    prepared.multiplier = (I)(rounds_up ? m + 1 : m);                                              \
    prepared.addend = (I)(rounds_up ? 0 : m);                                                      \
    prepared.shift = (I)shift;                                                                     \
    return prepared;                                                                               \
  }

/* M is m + 1, except for a power of two. The multiplier is M - 2^B. */
#define CLX_DEFINE_MAKE_SIGNED(name, I, U)                                                         \
  CLX_SHARED_PUBLIC clx_divisor_##name clx_make_divisor_##name(I d) {                              \
    const unsigned bits = 8 * sizeof(I);                                                           \
    const clx_detail_u64 magnitude = d > 0 ? (U)d : (U)(0 - (U)d);                                 \
    clx_divisor_##name prepared = {d, (I)(d != 0), (I)((d > 0) - (d < 0)), 0};                     \
    if (magnitude <= 1)                                                                            \
      return prepared;                                                                             \
    const unsigned shift = clx_detail_floor_log2(magnitude - 1);                                   \
    const clx_detail_u64 m = (magnitude & (magnitude - 1)) == 0                                    \
                                 ? (clx_detail_u64)1 << (bits - 1)                                 \
                                 : clx_detail_reciprocal(magnitude, shift, bits);                  \
    prepared.multiplier = (I)(m + 1);                                                              \
    prepared.shift = (I)shift;                                                                     \
    return prepared;                                                                               \
  }

CLX_EACH_UNSIGNED_DIVISOR(CLX_DEFINE_MAKE_UNSIGNED)
CLX_EACH_SIGNED_DIVISOR(CLX_DEFINE_MAKE_SIGNED)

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
