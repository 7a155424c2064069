// Remainders of two scalars of different types, such as clx_floormod(x, 2). They compute in the
// type of x + y, as C would.
#ifndef CLX_DETAIL_REMAINDER_SCALARS_H
#define CLX_DETAIL_REMAINDER_SCALARS_H

#define CLX_MIXED_REMQUO(types, when, space)                                                       \
  CLX_INLINE CLX_COMMON types clx_remquo(CLX_FIRST types clx_x, CLX_SECOND types clx_y,            \
                                         space int *clx_quo) when {                                \
    return clx_remquo((CLX_COMMON types)clx_x, (CLX_COMMON types)clx_y, clx_quo);                  \
  }

#define CLX_MIXED_REMAINDERS(X, Y, when)                                                           \
  CLX_EACH_SPACE(CLX_MIXED_REMQUO, (X, Y), when)                                                   \
  CLX_MIXED_WHEN(clx_remainder, X, Y, when)                                                        \
  CLX_MIXED_WHEN(clx_fmod, X, Y, when)

#define CLX_EITHER_ORDER(X, Y, when)                                                               \
  CLX_MIXED_REMAINDERS(X, Y, when)                                                                 \
  CLX_MIXED_REMAINDERS(Y, X, when)

#define CLX_MIXED_FLOORMOD(X, Y)                                                                   \
  CLX_MIXED(clx_floormod, X, Y)                                                                    \
  CLX_MIXED(clx_floormod, Y, X)

#define CLX_TWO_FLOATING(X, Y)                                                                     \
  CLX_EITHER_ORDER(X, Y, )                                                                         \
  CLX_MIXED_FLOORMOD(X, Y)

CLX_IF_HALF(CLX_TWO_FLOATING(half, float))
CLX_IF_HALF(CLX_IF_DOUBLE(CLX_TWO_FLOATING(half, double)))

// A cast could flush a subnormal float, so that is widened from its bits.
#define CLX_DEFINE_WIDENING()                                                                      \
  CLX_INLINE double clx_detail_double(double clx_x) { return clx_x; }                              \
  CLX_INLINE double clx_detail_double(float clx_x) {                                               \
    uint clx_bits = __builtin_astype(clx_x, uint);                                                 \
    ulong clx_tiny = __builtin_astype((clx_bits & 0x7fffff) * (double)0x1p-75f * 0x1p-74f, ulong); \
    return clx_bits & 0x7f800000                                                                   \
               ? clx_x                                                                             \
               : __builtin_astype(clx_tiny | (ulong)(clx_bits >> 31) << 63, double);               \
  }

#define CLX_WIDENED_REMQUO(X, Y, space)                                                            \
  CLX_INLINE double clx_remquo(X clx_x, Y clx_y, space int *clx_quo) {                             \
    return clx_remquo(clx_detail_double(clx_x), clx_detail_double(clx_y), clx_quo);                \
  }

#define CLX_WIDENED_CALL(name, X, Y)                                                               \
  CLX_INLINE double name(X clx_x, Y clx_y) {                                                       \
    return name(clx_detail_double(clx_x), clx_detail_double(clx_y));                               \
  }

#define CLX_IN_DOUBLE(X, Y)                                                                        \
  CLX_EACH_SPACE(CLX_WIDENED_REMQUO, X, Y)                                                         \
  CLX_WIDENED_CALL(clx_remainder, X, Y)                                                            \
  CLX_WIDENED_CALL(clx_fmod, X, Y)                                                                 \
  CLX_WIDENED_CALL(clx_floormod, X, Y)

CLX_IF_DOUBLE(CLX_DEFINE_WIDENING() CLX_IN_DOUBLE(float, double) CLX_IN_DOUBLE(double, float))

// An integer converts equally well to every floating type, so those overloads would tie over it.
// long holds any integer but a ulong. clx_floormod needs all eight, as its integer overloads
// compete.
#define CLX_WITH_INTEGERS(m, F)                                                                    \
  CLX_EITHER_ORDER(F, long, CLX_WINS_TIES)                                                         \
  CLX_EITHER_ORDER(F, ulong, )                                                                     \
  CLX_EACH_INTEGER(m, F)

CLX_EACH_FLOATING(CLX_WITH_INTEGERS, CLX_MIXED_FLOORMOD)

#endif
