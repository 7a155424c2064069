// The checks on a scalar operand of a remainder or an unprepared division, which go by the kind of
// the other operand. narrowing.h explains them.
#ifndef CLX_DETAIL_OPERAND_CHECKS_H
#define CLX_DETAIL_OPERAND_CHECKS_H

#include <clx/detail/checks.h>
#include <clx/detail/divisor_types.h>
#include <clx/detail/narrowing.h>

#if CLX_HAS_CHECKS
CLX_BEGIN_CHECKS

// Each of the three functions points at an array whose size is the kind of its last argument, plus
// 1000 for a vector. The two checks take the other operand's, and whether a remainder is wanted.
#define CLX_POINTS_AT(size) __private __typeof__(char[size]) *
#define CLX_OPERAND(T, kind, ties, as_divisor, as_dividend)                                        \
  CLX_OVERLOAD CLX_POINTS_AT(kind) clx_detail_operand(T) ties;                                     \
  CLX_OVERLOAD CLX_POINTS_AT(kind) clx_detail_divisor(bool clx_rest, int clx_k, T clx_x)           \
      ties as_divisor;                                                                             \
  CLX_OVERLOAD int clx_detail_dividend(bool clx_rest, int clx_k, T clx_x) ties as_dividend;

#define CLX_INTEGER_LANES (clx_k > 1000 && clx_k < 1200)

// An integer is converted to a floating operand's type, but a floating value never to an integer.
// A constant is exact if its odd part fits the significand.
#define CLX_ROUNDED (clx_rest && CLX_CLASS == 2)
#define CLX_ODD_PART(m) ((m) / (((m) & -(m)) | !(m)))
#define CLX_AS_EITHER(S)                                                                           \
  CLX_ERROR_IF(CLX_IS_FLOATING(S) && CLX_INTEGER_LANES, CLX_NOT_INTEGERS)                          \
  CLX_WARN_IF(!CLX_IS_FLOATING(S) && CLX_ROUNDED &&                                                \
                  CLX_ODD_PART(clx_x < 0 ? -(ulong)clx_x : (ulong)clx_x) >> CLX_DIGITS,            \
              CLX_LOSES_BITS)

// Integer lanes hold their result if they hold the divisor, and unsigned ones unless it is
// negative. Signed lanes hold any quotient, but C would give another for a uint or ulong divisor.
#define CLX_AS_DIVISOR(S)                                                                          \
  CLX_AS_EITHER(S)                                                                                 \
  CLX_WARN_IF(                                                                                     \
      !CLX_IS_FLOATING(S) &&                                                                       \
          (CLX_ROUNDED || (CLX_INTEGER_LANES && CLX_CLASS == 1 &&                                  \
                           (clx_rest || (clx_detail_kind_##S < 100 && sizeof(S) >= 4)))) &&        \
          CLX_MAY_LOSE(S),                                                                         \
      CLX_LOSES_BITS)                                                                              \
  CLX_WARN_IF(clx_detail_kind_##S / 100 == 1 && CLX_INTEGER_LANES && CLX_CLASS == 0 &&             \
                  CLX_FAILS(clx_x >= 0),                                                           \
              CLX_LOSES_SIGN)

// A dividend that integer lanes may not hold is refused, unless C converts it without widening
// them.
#define CLX_KEEPS_LANES(S) (CLX_DIGITS > 16 && clx_detail_kind_##S % 100 <= CLX_DIGITS + 1)
#define CLX_AS_DIVIDEND(S)                                                                         \
  CLX_AS_EITHER(S)                                                                                 \
  CLX_ERROR_IF(                                                                                    \
      !CLX_IS_FLOATING(S) && CLX_INTEGER_LANES && !CLX_KEEPS_LANES(S) && CLX_MAY_LOSE(S),          \
      "the dividend would lose bits: convert the divisors to its type, or cast it if it fits")     \
  CLX_WARN_IF(!CLX_IS_FLOATING(S) && (CLX_ROUNDED || CLX_INTEGER_LANES) && CLX_MAY_LOSE(S),        \
              CLX_LOSES_BITS)

#define CLX_SCALAR_OPERAND(unused, S, ties)                                                        \
  CLX_OPERAND(S, clx_detail_kind_##S, ties, CLX_AS_DIVISOR(S), CLX_AS_DIVIDEND(S))
#define CLX_VECTOR_OPERAND(T, N) CLX_OPERAND(T##N, 1000 + clx_detail_kind_##T, , , )
#define CLX_PREPARED_OPERAND(unused, I) CLX_OPERAND(clx_divisor_##I, clx_detail_kind_##I, , , )

#define CLX_OPERANDS                                                                               \
  CLX_EACH_SCALAR(CLX_SCALAR_OPERAND, )                                                            \
  CLX_EACH_INTEGER(CLX_EACH_VECTOR, CLX_VECTOR_OPERAND)                                            \
  CLX_EACH_FLOATING(CLX_EACH_VECTOR, CLX_VECTOR_OPERAND)                                           \
  CLX_EACH_INTEGER(CLX_PREPARED_OPERAND, )

#if CLX_USES(clx_detail_operand)
CLX_OPERANDS
#endif

// The parser picks the operands, since the preprocessor would cut (int2){1, 2} in two. Callers
// paste a comma to the arguments, so that nested calls are not expanded again in each copy.
#define clx_detail_operands(mod, ...)                                                              \
  clx_detail_dividend(mod,                                                                         \
                      sizeof *clx_detail_divisor(                                                  \
                          mod, sizeof *clx_detail_operand(__builtin_choose_expr(1, __VA_ARGS__)),  \
                          __builtin_choose_expr(0, __VA_ARGS__)),                                  \
                      __builtin_choose_expr(1, __VA_ARGS__))

CLX_END_CHECKS
#endif

#endif
