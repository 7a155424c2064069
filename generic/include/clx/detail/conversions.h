// clx_detail_T(x) converts between floating types. A cast could flush a subnormal or round
// toward zero, so these go by the bits.
#ifndef CLX_DETAIL_CONVERSIONS_H
#define CLX_DETAIL_CONVERSIONS_H

#include <clx/detail/overloads.h>

// A type's name, its unsigned type, its fraction bits and its exponent's bias.
#define CLX_FORMAT_half half, ushort, 10, 15
#define CLX_FORMAT_float float, uint, 23, 127
#define CLX_FORMAT_double double, ulong, 52, 1023

#define CLX_AS(T, x) __builtin_astype(x, T)
#define CLX_SIGN_BIT(From, x, To)                                                                  \
  ((To)(CLX_AS(From, x) >> (8 * sizeof(From) - 1)) << (8 * sizeof(To) - 1))

// W is the wider type. The last place of `clx_unit` is the least subnormal F, so adding or
// subtracting it converts between a subnormal's value and its bits. A normal value is rounded by
// adding just under half a place and its last kept bit, which decides a tie.
#define CLX_DEFINE_CONVERSIONS(F, FBits, f, f_bias, W, WBits, w, w_bias)                           \
  CLX_INLINE W clx_detail_##W(F clx_x) {                                                           \
    const WBits clx_size = CLX_AS(FBits, clx_x) & ((FBits)-1 >> 1);                                \
    const WBits clx_unit = (WBits)(w_bias + w + 1 - f_bias - f) << w;                              \
    const W clx_tiny = CLX_AS(W, clx_unit | clx_size) - CLX_AS(W, clx_unit);                       \
    const WBits clx_y = CLX_AS(WBits, clx_tiny) | CLX_SIGN_BIT(FBits, clx_x, WBits);               \
    return clx_size >> f ? (W)clx_x : CLX_AS(W, clx_y);                                            \
  }                                                                                                \
  CLX_INLINE F clx_detail_##F(W clx_x) {                                                           \
    const WBits clx_size = CLX_AS(WBits, clx_x) & ((WBits)-1 >> 1);                                \
    const WBits clx_unit = (WBits)(w_bias + w + 1 - f_bias - f) << w;                              \
    const WBits clx_infinity = (WBits)(2 * f_bias + 1) << f;                                       \
    const WBits clx_round = ((WBits)1 << (w - f - 1)) - 1 + (clx_size >> (w - f) & 1);             \
    WBits clx_y = (clx_size - ((WBits)(w_bias - f_bias) << w) + clx_round) >> (w - f);             \
    if (clx_size >> w <= w_bias - f_bias)                                                          \
      clx_y = CLX_AS(WBits, CLX_AS(W, clx_size) + CLX_AS(W, clx_unit)) - clx_unit;                 \
    else if (clx_y > clx_infinity)                                                                 \
      clx_y = clx_size > (WBits)(2 * w_bias + 1) << w ? (FBits)-1 >> 1 : clx_infinity;             \
    return CLX_AS(F, (FBits)(clx_y | CLX_SIGN_BIT(WBits, clx_x, FBits)));                          \
  }                                                                                                \
  CLX_INLINE bool clx_detail_is_##F(W clx_x) {                                                     \
    return CLX_AS(WBits, clx_detail_##W(clx_detail_##F(clx_x))) == CLX_AS(WBits, clx_x);           \
  }

#define CLX_DEFINE_LANE_CONVERSION(From, To, N)                                                    \
  CLX_INLINE To##N clx_detail_##To(From##N clx_x) {                                                \
    To##N clx_y = (To)0;                                                                           \
    for (int clx_i = 0; clx_i < N; ++clx_i)                                                        \
      clx_y[clx_i] = clx_detail_##To(clx_x[clx_i]);                                                \
    return clx_y;                                                                                  \
  }
#define CLX_BOTH_WAYS(types, N)                                                                    \
  CLX_APPLY(CLX_DEFINE_LANE_CONVERSION, (CLX_TWO types, N))                                        \
  CLX_APPLY(CLX_DEFINE_LANE_CONVERSION, (CLX_SECOND types, CLX_FIRST types, N))

#define CLX_CONVERSIONS(unused, F, W)                                                              \
  CLX_APPLY(CLX_DEFINE_CONVERSIONS, (CLX_FORMAT_##F, CLX_FORMAT_##W))
#define CLX_LANE_CONVERSIONS(unused, F, W) CLX_EACH_VECTOR(CLX_BOTH_WAYS, (F, W))

// These apply m(a, F, W) to each floating type F, with each wider type W or with the widest.
#define CLX_EACH_WIDER(m, a)                                                                       \
  CLX_IF_HALF(m(a, half, float))                                                                   \
  CLX_IF_DOUBLE(m(a, float, double) CLX_IF_HALF(m(a, half, double)))
#define CLX_EACH_WIDEST(m, a)                                                                      \
  CLX_UNLESS_DOUBLE(CLX_IF_HALF(m(a, half, float)))                                                \
  CLX_IF_DOUBLE(m(a, float, double) CLX_IF_HALF(m(a, half, double)))

CLX_EACH_WIDER(CLX_CONVERSIONS, )
CLX_EACH_WIDEST(CLX_LANE_CONVERSIONS, )

#endif
