// Remainders of two scalars of different types, such as clx_floormod(x, 2). They compute in the
// type of x + y, as C would.
#ifndef CLX_DETAIL_REMAINDER_SCALARS_H
#define CLX_DETAIL_REMAINDER_SCALARS_H

#define CLX_MIXED_REMQUO(X, Y, space)                                                              \
  CLX_INLINE CLX_COMMON(X, Y) clx_remquo(X clx_x, Y clx_y, space int *clx_quo) {                   \
    return clx_remquo((CLX_COMMON(X, Y))clx_x, (CLX_COMMON(X, Y))clx_y, clx_quo);                  \
  }

#define CLX_MIXED_REMAINDERS(X, Y)                                                                 \
  CLX_EACH_SPACE(CLX_MIXED_REMQUO, X, Y)                                                           \
  CLX_MIXED(clx_remainder, X, Y)                                                                   \
  CLX_MIXED(clx_fmod, X, Y)                                                                        \
  CLX_MIXED(clx_floormod, X, Y)

#define CLX_TWO_FLOATING(X, Y)                                                                     \
  CLX_MIXED_REMAINDERS(X, Y)                                                                       \
  CLX_MIXED_REMAINDERS(Y, X)

CLX_IF_HALF(CLX_TWO_FLOATING(half, float))
CLX_IF_DOUBLE(CLX_TWO_FLOATING(float, double))
CLX_IF_HALF(CLX_IF_DOUBLE(CLX_TWO_FLOATING(half, double)))

// An integer beside a floating value needs no help, except where integer overloads compete.
#define CLX_FLOATING_AND_INTEGER(F, I)                                                             \
  CLX_MIXED(clx_floormod, F, I)                                                                    \
  CLX_MIXED(clx_floormod, I, F)
#define CLX_WITH_EACH_INTEGER(m, F) CLX_EACH_INTEGER(m, F)

CLX_EACH_FLOATING(CLX_WITH_EACH_INTEGER, CLX_FLOATING_AND_INTEGER)

#endif
