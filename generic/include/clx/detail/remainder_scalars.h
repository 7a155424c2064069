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

// A cast could flush a subnormal half or float, so those are widened from their bits.
#define CLX_DEFINE_HALF_WIDENING()                                                                 \
  CLX_INLINE float clx_detail_float(float clx_x) { return clx_x; }                                 \
  CLX_INLINE float clx_detail_float(half clx_x) {                                                  \
    uint clx_bits = __builtin_astype(clx_x, ushort);                                               \
    uint clx_tiny = __builtin_astype((clx_bits & 0x3ff) * 0x1p-24f, uint);                         \
    return clx_bits & 0x7c00 ? clx_x : __builtin_astype(clx_tiny | clx_bits >> 15 << 31, float);   \
  }

#define CLX_DEFINE_FLOAT_WIDENING()                                                                \
  CLX_INLINE double clx_detail_double(double clx_x) { return clx_x; }                              \
  CLX_INLINE double clx_detail_double(float clx_x) {                                               \
    uint clx_bits = __builtin_astype(clx_x, uint);                                                 \
    ulong clx_tiny = __builtin_astype((clx_bits & 0x7fffff) * (double)0x1p-75f * 0x1p-74f, ulong); \
    return clx_bits & 0x7f800000                                                                   \
               ? clx_x                                                                             \
               : __builtin_astype(clx_tiny | (ulong)(clx_bits >> 31) << 63, double);               \
  }                                                                                                \
  CLX_IF_HALF(CLX_INLINE double clx_detail_double(half clx_x) { return clx_detail_float(clx_x); })

// `types` is the pair of the arguments' types, and F the wider one.
#define CLX_WIDENED_REMQUO(F, types, space)                                                        \
  CLX_INLINE F clx_remquo(CLX_FIRST types clx_x, CLX_SECOND types clx_y, space int *clx_quo) {     \
    return clx_remquo(clx_detail_##F(clx_x), clx_detail_##F(clx_y), clx_quo);                      \
  }

#define CLX_WIDENED_CALL(name, F, types)                                                           \
  CLX_INLINE F name(CLX_FIRST types clx_x, CLX_SECOND types clx_y) {                               \
    return name(clx_detail_##F(clx_x), clx_detail_##F(clx_y));                                     \
  }

#define CLX_WIDENED_REMAINDERS(F, types)                                                           \
  CLX_EACH_SPACE(CLX_WIDENED_REMQUO, F, types)                                                     \
  CLX_WIDENED_CALL(clx_remainder, F, types)                                                        \
  CLX_WIDENED_CALL(clx_fmod, F, types)                                                             \
  CLX_WIDENED_CALL(clx_floormod, F, types)

#define CLX_TWO_FLOATING(Narrow, Wide)                                                             \
  CLX_WIDENED_REMAINDERS(Wide, (Narrow, Wide))                                                     \
  CLX_WIDENED_REMAINDERS(Wide, (Wide, Narrow))

CLX_IF_HALF(CLX_DEFINE_HALF_WIDENING() CLX_TWO_FLOATING(half, float))
CLX_IF_DOUBLE(CLX_DEFINE_FLOAT_WIDENING() CLX_TWO_FLOATING(float, double))
CLX_IF_HALF(CLX_IF_DOUBLE(CLX_TWO_FLOATING(half, double)))

// An integer converts equally well to every floating type, so those overloads would tie over it.
// long holds any integer but a ulong. clx_floormod needs all eight, as its integer overloads
// compete.
#define CLX_WITH_INTEGERS(m, F)                                                                    \
  CLX_EITHER_ORDER(F, long, CLX_WINS_TIES)                                                         \
  CLX_EITHER_ORDER(F, ulong, )                                                                     \
  CLX_EACH_INTEGER(m, F)

CLX_EACH_FLOATING(CLX_WITH_INTEGERS, CLX_MIXED_FLOORMOD)

#endif
