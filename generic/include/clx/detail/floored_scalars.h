// clx_floordiv and clx_floormod of integers of two types. narrowing.h has the mechanism.
#ifndef CLX_DETAIL_FLOORED_SCALARS_H
#define CLX_DETAIL_FLOORED_SCALARS_H

#include <clx/detail/narrowing.h>

// Two scalars compute in R, the type of their sum.
#define CLX_FLOORED_PAIR(name, X, Y, R, attributes)                                                \
  CLX_INLINE R name(X clx_x, Y clx_y) attributes { return CLX_TWIN_OF(name, R)(clx_x, clx_y); }    \
  CLX_INLINE R name(Y clx_y, X clx_x) attributes { return CLX_TWIN_OF(name, R)(clx_y, clx_x); }

// clang-format off
#define CLX_IN_INT(name, X, Y) CLX_FLOORED_PAIR(name, X, Y, int, )
#define CLX_IN_WIDER(name, X, sign) \
  CLX_FLOORED_PAIR(name, X, uint, uint, sign) CLX_FLOORED_PAIR(name, X, long, long, ) \
  CLX_FLOORED_PAIR(name, X, ulong, ulong, sign)

#define CLX_FLOORED_PAIRS(name) \
  CLX_IN_INT(name, char, uchar)  CLX_IN_INT(name, char, short)   CLX_IN_INT(name, char, ushort) \
  CLX_IN_INT(name, uchar, short) CLX_IN_INT(name, uchar, ushort) CLX_IN_INT(name, short, ushort) \
  CLX_IN_INT(name, char, int)    CLX_IN_WIDER(name, char, CLX_MAY_BE_NEGATIVE) \
  CLX_IN_INT(name, uchar, int)   CLX_IN_WIDER(name, uchar, ) \
  CLX_IN_INT(name, short, int)   CLX_IN_WIDER(name, short, CLX_MAY_BE_NEGATIVE) \
  CLX_IN_INT(name, ushort, int)  CLX_IN_WIDER(name, ushort, ) \
  CLX_IN_WIDER(name, int, CLX_MAY_BE_NEGATIVE) \
  CLX_FLOORED_PAIR(name, uint, long, long, ) CLX_FLOORED_PAIR(name, uint, ulong, ulong, ) \
  CLX_FLOORED_PAIR(name, long, ulong, ulong, CLX_MAY_BE_NEGATIVE)
// clang-format on

// A vector over a scalar. A divisor that the lanes cannot hold is beyond every dividend, so the
// quotient is -1 where their signs are opposite, and else 0. Unsigned lanes convert a negative
// divisor, as C does.
#define CLX_BEYOND_clx_floordiv(IN, d) clx_opposite ? (IN)-1 : (IN)0
#define CLX_BEYOND_clx_floormod(IN, d) clx_opposite ? clx_v + d : clx_v

#define CLX_FLOORED_TWIN(name, T)                                                                  \
  CLX_INLINE T CLX_TWIN_OF(name, T)(T clx_x, T clx_y) { return name(clx_x, clx_y); }

#define CLX_VECTOR_TWINS(g, N) CLX_APPLY(CLX_VECTOR_TWINS_EXPANDED, (CLX_TWO g, N))
#define CLX_VECTOR_TWINS_EXPANDED(name, I, N)                                                      \
  CLX_FLOORED_TWIN(name, I##N)                                                                     \
  CLX_INLINE I##N CLX_TWIN_OF(name, I##N)(I##N clx_v, long clx_x, bool clx_positive) {             \
    const I clx_d = (I)clx_x;                                                                      \
    if (((long)clx_d == clx_x && (clx_d > 0) == clx_positive) || ((I)-1 > 0 && !clx_positive))     \
      return CLX_TWIN_OF(name, I##N)(clx_v, (I##N)clx_d);                                          \
    const CLX_TRUTH(I##N) clx_opposite = clx_positive ? clx_v < (I)0 : clx_v > (I)0;               \
    return CLX_BEYOND_##name(I##N, clx_d);                                                         \
  }

#define CLX_FLOORED_TWINS(name, I)                                                                 \
  CLX_FLOORED_TWIN(name, I)                                                                        \
  CLX_EACH_VECTOR(CLX_VECTOR_TWINS, (name, I))

#define CLX_BY_SCALAR(name, IN, S, ties)                                                           \
  CLX_INLINE IN name(IN clx_v, S clx_x) ties {                                                     \
    return CLX_TWIN_OF(name, IN)(clx_v, (long)clx_x, clx_x > 0);                                   \
  }

// A scalar over a vector is spread over its lanes.
#define CLX_BESIDE_VECTOR(g, N) CLX_APPLY(CLX_BESIDE_VECTOR_EXPANDED, (CLX_TWO g, N))
#define CLX_BESIDE_VECTOR_EXPANDED(name, I, N)                                                     \
  CLX_BY_SCALAR(name, I##N, long, CLX_WINS_TIES)                                                   \
  CLX_BY_SCALAR(name, I##N, ulong, )                                                               \
  CLX_INLINE I##N name(__typeof__(+(I)0) clx_x, I##N clx_v) CLX_WINS_TIES {                        \
    return CLX_TWIN_OF(name, I##N)((I##N)(I)clx_x, clx_v);                                         \
  }
#define CLX_BESIDE_VECTORS(name, I) CLX_EACH_VECTOR(CLX_BESIDE_VECTOR, (name, I))

// An unsigned one that signed lanes may not hold is divided by their magnitudes instead, and then
// the result follows a negative divisor.
#define CLX_NEGATED_clx_floordiv clx_x == clx_u *clx_m ? -clx_u : ~clx_u
#define CLX_NEGATED_clx_floormod clx_u == 0 ? clx_u : clx_u - clx_m
#define CLX_OVER_SIGNED(name, I, N)                                                                \
  CLX_INLINE I##N name(u##I clx_x, I##N clx_v) {                                                   \
    const u##I##N clx_d = __builtin_astype(clx_v, u##I##N), clx_m = clx_v < 0 ? -clx_d : clx_d;    \
    const u##I##N clx_u = CLX_TWIN_OF(name, u##I##N)((u##I##N)clx_x, clx_m);                       \
    return __builtin_astype(clx_v < 0 ? (CLX_NEGATED_##name) : clx_u, I##N);                       \
  }
#define CLX_UNSIGNED_DIVIDENDS(name, N)                                                            \
  CLX_OVER_SIGNED(name, int, N)                                                                    \
  CLX_OVER_SIGNED(name, long, N)

#define CLX_FLOORED(name)                                                                          \
  CLX_EACH_INTEGER(CLX_FLOORED_TWINS, name)                                                        \
  CLX_PREPARED(name, )                                                                             \
  CLX_FLOORED_PAIRS(name)                                                                          \
  CLX_EACH_INTEGER(CLX_BESIDE_VECTORS, name)                                                       \
  CLX_EACH_VECTOR(CLX_UNSIGNED_DIVIDENDS, name)

// A floating scalar would otherwise be cut to an integer.
#define CLX_REFUSE_PAIR(X, F, unused)                                                              \
  CLX_REFUSE(CLX_NOT_INTEGERS) clx_floordiv(X, F), clx_floordiv(F, X);
#define CLX_INTEGERS_ONLY(unused, I) CLX_ANY_FLOATING(CLX_REFUSE_PAIR, I, )
#define CLX_NO_FLOATING_QUOTIENT                                                                   \
  CLX_EACH_INTEGER(CLX_INTEGERS_ONLY, )                                                            \
  CLX_IF_HALF(CLX_INTEGERS_ONLY(, half))                                                           \
  CLX_IF_DOUBLE(CLX_REFUSE_PAIR(double, double, ))                                                 \
  CLX_UNLESS_DOUBLE(CLX_REFUSE_PAIR(float, float, ))

#if CLX_USES(clx_floordiv)
CLX_FLOORED(clx_floordiv)
CLX_NO_FLOATING_QUOTIENT
#endif
#if CLX_USES(clx_floormod)
CLX_FLOORED(clx_floormod)
#endif

#endif
