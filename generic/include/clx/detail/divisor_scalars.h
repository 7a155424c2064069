// Divisions with a scalar of another type than the divisor's: converted as in C when no bit is
// lost, and refused otherwise.
#ifndef CLX_DETAIL_DIVISOR_SCALARS_H
#define CLX_DETAIL_DIVISOR_SCALARS_H

#include <clx/detail/narrowing.h>

// Prepared divisors.

#define CLX_LOSSY_DIVIDEND                                                                         \
  CLX_REFUSE(                                                                                      \
      "the dividend would lose bits: prepare a divisor of its type (clx_make_divisor_ulong "       \
      "for a size_t), or cast it if it fits, as in (int)get_global_id(0)")

#define CLX_REFUSE_DIVMOD(I, divisor_and_dividend, space)                                          \
  CLX_LOSSY_DIVIDEND clx_divmod(CLX_SECOND divisor_and_dividend, CLX_FIRST divisor_and_dividend,   \
                                space I *);

#define CLX_REFUSE_TRUNCATING(I, D, S)                                                             \
  CLX_LOSSY_DIVIDEND clx_div(S, D), clx_mod(S, D);                                                 \
  CLX_EACH_SPACE(CLX_REFUSE_DIVMOD, I, (D, S))

// Takes an S over a D, and computes in I. `how` is a pair: an enable_if attribute, which may look
// at clx_n, and the divisor to pass on.
#define CLX_WHEN(how) CLX_FIRST how
#define CLX_BY(how) CLX_SECOND how
#define CLX_FORWARD(R, name, I, D, S, how)                                                         \
  CLX_INLINE R name(S clx_n, D clx_d) CLX_WHEN(how) { return name((I)clx_n, CLX_BY(how)); }

#define CLX_FORWARD_DIVMOD(types, dividend, space)                                                 \
  CLX_INLINE CLX_FIRST types clx_divmod(CLX_FIRST dividend clx_n, CLX_SECOND types clx_d,          \
                                        space CLX_FIRST types *clx_rem)                            \
      CLX_WHEN(CLX_SECOND dividend) {                                                              \
    return clx_divmod((CLX_FIRST types)clx_n, CLX_BY(CLX_SECOND dividend), clx_rem);               \
  }

#define CLX_FORWARD_TRUNCATING(I, D, S, how)                                                       \
  CLX_FORWARD(I, clx_div, I, D, S, how)                                                            \
  CLX_FORWARD(I, clx_mod, I, D, S, how)                                                            \
  CLX_EACH_SPACE(CLX_FORWARD_DIVMOD, (I, D), (S, how))

#define CLX_FORWARD_ALL(I, D, S, how)                                                              \
  CLX_FORWARD_TRUNCATING(I, D, S, how)                                                             \
  CLX_FORWARD(I, clx_floordiv, I, D, S, how)                                                       \
  CLX_FORWARD(I, clx_floormod, I, D, S, how)                                                       \
  CLX_FORWARD(I, clx_ceildiv, I, D, S, how)                                                        \
  CLX_FORWARD(int, clx_divisible, I, D, S, how)

// Only a constant lets the compiler evaluate these conditions.
#define CLX_IF_FITS(I) __attribute__((__enable_if__(clx_n == (I)clx_n, "")))
#define CLX_IF_CONSTANT CLX_WINS_TIES __attribute__((__enable_if__((clx_n | 1) != 0, "")))

#define CLX_CONVERTED (CLX_WINS_TIES, clx_d)
#define CLX_WIDENED(S) (CLX_IF_CONSTANT, clx_make_divisor_##S(clx_d.value))

#define CLX_DIVIDEND_KEEPS(I, S) CLX_FORWARD_ALL(I, clx_divisor_##I, S, CLX_CONVERTED)
#define CLX_DIVIDEND_OUTRANKS(I, S) CLX_FORWARD_ALL(S, clx_divisor_##I, S, CLX_WIDENED(S))
#define CLX_DIVIDEND_NARROW(I)                                                                     \
  CLX_EACH_SPACE(CLX_FORWARD_DIVMOD, (I, clx_divisor_##I), (int, (CLX_IF_FITS(I), clx_d)))
#define CLX_DIVIDEND_LOSES(I, S)                                                                   \
  CLX_REFUSE_TRUNCATING(I, clx_divisor_##I, S)                                                     \
  CLX_LOSSY_DIVIDEND clx_floordiv(S, clx_divisor_##I), clx_floormod(S, clx_divisor_##I),           \
      clx_ceildiv(S, clx_divisor_##I), clx_divisible(S, clx_divisor_##I);

#define CLX_DIVIDENDS(m, I) CLX_INTO_##I(m, I)
CLX_EACH_INTEGER(CLX_DIVIDENDS, CLX_DIVIDEND)

#define CLX_INDEX_KEEPS(I, S) CLX_FORWARD_TRUNCATING(I, clx_index_divisor, S, CLX_CONVERTED)
#define CLX_INDEX_OUTRANKS(I, S) CLX_FORWARD_TRUNCATING(S, clx_index_divisor, S, CLX_WIDENED(S))
#define CLX_INDEX_LOSES(I, S) CLX_REFUSE_TRUNCATING(I, clx_index_divisor, S)
CLX_INTO_int(CLX_INDEX, int)

// The unprepared pair. Two integers of different types compute in the type of n + d.

#define CLX_FLOORED_PAIR(X, Y)                                                                     \
  CLX_MIXED(clx_floordiv, X, Y)                                                                    \
  CLX_MIXED(clx_floordiv, Y, X)                                                                    \
  CLX_MIXED(clx_floormod, X, Y)                                                                    \
  CLX_MIXED(clx_floormod, Y, X)

// CLX_FLOORED_FROM_T(X) pairs X with T and every type after T.
#define CLX_FLOORED_FROM_ulong(X) CLX_FLOORED_PAIR(X, ulong)
#define CLX_FLOORED_FROM_long(X)                                                                   \
  CLX_FLOORED_PAIR(X, long)                                                                        \
  CLX_FLOORED_FROM_ulong(X)
#define CLX_FLOORED_FROM_uint(X)                                                                   \
  CLX_FLOORED_PAIR(X, uint)                                                                        \
  CLX_FLOORED_FROM_long(X)
#define CLX_FLOORED_FROM_int(X)                                                                    \
  CLX_FLOORED_PAIR(X, int)                                                                         \
  CLX_FLOORED_FROM_uint(X)
#define CLX_FLOORED_FROM_ushort(X)                                                                 \
  CLX_FLOORED_PAIR(X, ushort)                                                                      \
  CLX_FLOORED_FROM_int(X)
#define CLX_FLOORED_FROM_short(X)                                                                  \
  CLX_FLOORED_PAIR(X, short)                                                                       \
  CLX_FLOORED_FROM_ushort(X)
#define CLX_FLOORED_FROM_uchar(X)                                                                  \
  CLX_FLOORED_PAIR(X, uchar)                                                                       \
  CLX_FLOORED_FROM_short(X)

CLX_FLOORED_FROM_uchar(char)
CLX_FLOORED_FROM_short(uchar)
CLX_FLOORED_FROM_ushort(short)
CLX_FLOORED_FROM_int(ushort)
CLX_FLOORED_FROM_uint(int)
CLX_FLOORED_FROM_long(uint)
CLX_FLOORED_FROM_ulong(long)

// An integer beside a vector would tie with the refusals below. These come first, since each call
// in a body is checked against every overload declared so far.

#define CLX_SPLAT(name, I, N)                                                                      \
  CLX_INLINE I##N name(I##N clx_n, I clx_d) CLX_WINS_TIES { return name(clx_n, (I##N)clx_d); }     \
  CLX_INLINE I##N name(I clx_n, I##N clx_d) CLX_WINS_TIES { return name((I##N)clx_n, clx_d); }

#define CLX_VECTOR_AND_INTEGER(I, N)                                                               \
  CLX_SPLAT(clx_floordiv, I, N)                                                                    \
  CLX_SPLAT(clx_floormod, I, N)

CLX_EACH_INTEGER(CLX_EACH_VECTOR, CLX_VECTOR_AND_INTEGER)

// A floating value would otherwise be cut to an integer, as a scalar or on its way into a vector.

#define CLX_NOT_INTEGERS                                                                           \
  CLX_REFUSE("this floored division takes integers: convert the floating argument first, or use "  \
             "clx_floormod on two floating values")

#define CLX_REFUSE_PAIR(name, X, Y) CLX_NOT_INTEGERS name(X, Y), name(Y, X);
#define CLX_REFUSE_FLOORDIV(X, Y) CLX_REFUSE_PAIR(clx_floordiv, X, Y)
#define CLX_REFUSE_FLOORED(IN, F)                                                                  \
  CLX_REFUSE_FLOORDIV(IN, F)                                                                       \
  CLX_REFUSE_PAIR(clx_floormod, IN, F)

#define CLX_VECTOR_AND_FLOATING(I, N) CLX_ANY_FLOATING(CLX_REFUSE_FLOORED, I##N)

#define CLX_INTEGERS_ONLY(m, I)                                                                    \
  CLX_ANY_FLOATING(CLX_REFUSE_FLOORDIV, I)                                                         \
  CLX_EACH_VECTOR(m, I)

CLX_EACH_INTEGER(CLX_INTEGERS_ONLY, CLX_VECTOR_AND_FLOATING)
CLX_UNLESS_DOUBLE(CLX_EACH_FLOATING(CLX_REFUSE_FLOORDIV, float))
CLX_IF_HALF(CLX_REFUSE_FLOORDIV(half, half))
CLX_IF_DOUBLE(CLX_REFUSE_FLOORDIV(double, double) CLX_IF_HALF(CLX_REFUSE_FLOORDIV(double, half)))

// So would a wide dividend, spread over a vector of narrower divisors. An int constant may, if it
// fits.

#define CLX_LOSSY_SPLAT                                                                            \
  CLX_REFUSE(                                                                                      \
      "the dividend would lose bits: convert the divisors to its type, or cast it if it fits")

#define CLX_REFUSE_SPLAT(S, IN) CLX_LOSSY_SPLAT clx_floordiv(S, IN), clx_floormod(S, IN);

#define CLX_SPLAT_CONSTANT(name, I, N)                                                             \
  CLX_INLINE I##N name(int clx_n, I##N clx_d) CLX_IF_FITS(I) { return name((I##N)clx_n, clx_d); }

#define CLX_LANES_UNDER_64(I, N)                                                                   \
  CLX_REFUSE_SPLAT(long, I##N)                                                                     \
  CLX_REFUSE_SPLAT(ulong, I##N)
#define CLX_LANES_UNDER_32(I, N)                                                                   \
  CLX_SPLAT_CONSTANT(clx_floordiv, I, N)                                                           \
  CLX_SPLAT_CONSTANT(clx_floormod, I, N)                                                           \
  CLX_REFUSE_SPLAT(int, I##N)                                                                      \
  CLX_REFUSE_SPLAT(uint, I##N)                                                                     \
  CLX_LANES_UNDER_64(I, N)

CLX_EACH_VECTOR(CLX_LANES_UNDER_32, char)
CLX_EACH_VECTOR(CLX_LANES_UNDER_32, uchar)
CLX_EACH_VECTOR(CLX_LANES_UNDER_32, short)
CLX_EACH_VECTOR(CLX_LANES_UNDER_32, ushort)
CLX_EACH_VECTOR(CLX_LANES_UNDER_64, int)
CLX_EACH_VECTOR(CLX_LANES_UNDER_64, uint)

#endif
