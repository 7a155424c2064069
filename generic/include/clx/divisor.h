// Division by a prepared divisor, for the eight integer types I at every width.
//
//   clx_divisor_I clx_make_divisor_I(I d)          d.value gives the divisor back
//   IN clx_div(IN n, clx_divisor_I d)              as n / d
//   IN clx_mod(IN n, clx_divisor_I d)              as n % d
//   IN clx_divmod(IN n, clx_divisor_I d, IN *rem)  both
//   IN clx_floordiv(IN n, clx_divisor_I d)         the quotient rounded down
//   IN clx_floormod(IN n, clx_divisor_I d)         its remainder, with d's sign
//   IN clx_ceildiv(IN n, clx_divisor_I d)          the quotient rounded up
//      clx_divisible(IN n, clx_divisor_I d)        typed and valued like n % d == 0
//   IN clx_floordiv(IN n, IN d), clx_floormod(IN n, IN d)     without preparing
//
//   clx_index_divisor clx_make_index_divisor(int d)           d >= 1; clx_div, clx_mod and
//                                                             clx_divmod take it for intN n >= 0
//
// Nothing traps: MIN / -1 is MIN with remainder 0, and n / 0 is 0 with remainder n.
#ifndef CLX_DIVISOR_H
#define CLX_DIVISOR_H

#include <clx/detail/hide_macros.h>

#include <clx/detail/divisor_types.h>
#include <clx/detail/overloads.h>

#define CLX_DECLARE_DIVMOD(IN, D, space) CLX_DECLARE(IN clx_divmod(IN, D, space IN *))

#define CLX_DECLARE_TRUNCATING(IN, D)                                                              \
  CLX_DECLARE(IN clx_div(IN, D))                                                                   \
  CLX_DECLARE(IN clx_mod(IN, D))                                                                   \
  CLX_EACH_SPACE(CLX_DECLARE_DIVMOD, IN, D)

// What a comparison gives in OpenCL C. The plus makes an int of the bool that it gives in C++.
#define CLX_TRUTH(IN) __typeof__(+((IN)0 == (IN)0))

#define CLX_DECLARE_DIVISIONS(I, N)                                                                \
  CLX_DECLARE_TRUNCATING(I##N, clx_divisor_##I)                                                    \
  CLX_DECLARE(I##N clx_floordiv(I##N, clx_divisor_##I))                                            \
  CLX_DECLARE(I##N(clx_floormod)(I##N, clx_divisor_##I))                                           \
  CLX_DECLARE(I##N clx_ceildiv(I##N, clx_divisor_##I))                                             \
  CLX_DECLARE(CLX_TRUTH(I##N) clx_divisible(I##N, clx_divisor_##I))                                \
  CLX_DECLARE(I##N clx_floordiv(I##N, I##N))                                                       \
  CLX_DECLARE(I##N(clx_floormod)(I##N, I##N))

#define CLX_DECLARE_DIVISOR(m, I)                                                                  \
  CLX_DECLARE(clx_divisor_##I clx_make_divisor_##I(I))                                             \
  CLX_EACH_WIDTH(m, I)

#define CLX_DECLARE_INDEX_DIVISIONS(I, N) CLX_DECLARE_TRUNCATING(I##N, clx_index_divisor)

CLX_EACH_INTEGER(CLX_DECLARE_DIVISOR, CLX_DECLARE_DIVISIONS)
CLX_DECLARE(clx_index_divisor clx_make_index_divisor(int))
CLX_EACH_WIDTH(CLX_DECLARE_INDEX_DIVISIONS, int)

#ifndef CLX_BUILDING_LIBRARY
#undef clx_floormod // Both families define this macro.
#include <clx/detail/divisor_scalars.h>
#endif

#include <clx/detail/restore_macros.h>

#endif
