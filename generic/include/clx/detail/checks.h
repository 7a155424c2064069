// What the macros that check arguments share. narrowing.h explains them.
#ifndef CLX_DETAIL_CHECKS_H
#define CLX_DETAIL_CHECKS_H

#include <clx/detail/narrowing.h>

#if CLX_HAS_CHECKS
CLX_BEGIN_CHECKS

typedef signed char clx_detail_schar;

// The kind of a type is its binary digits, plus 100 if it is signed, or 200 if it is floating. So
// one type holds another if neither part is less.
#define clx_detail_kind_bool 1
#define clx_detail_kind_uchar 8
#define clx_detail_kind_ushort 16
#define clx_detail_kind_uint 32
#define clx_detail_kind_ulong 64
#define clx_detail_kind_char 107
#define clx_detail_kind_clx_detail_schar 107
#define clx_detail_kind_short 115
#define clx_detail_kind_int 131
#define clx_detail_kind_long 163
#define clx_detail_kind_half 211
#define clx_detail_kind_float 224
#define clx_detail_kind_double 253

CLX_DECLARE_CHECK(clx_detail_value, (int clx_k, ), CLX_ANY_VALUE, , ())

// A comma would not do: after a cast to a vector type, it would make a vector literal.
#define clx_detail_checked(check, call) __builtin_choose_expr(sizeof(check), call, 0)
#define clx_detail_bounded(name, kind, ...)                                                        \
  clx_detail_checked(clx_detail_first(kind, __VA_ARGS__) + clx_detail_low(kind, __VA_ARGS__) +     \
                         clx_detail_high(kind, __VA_ARGS__),                                       \
                     name(__VA_ARGS__))

CLX_END_CHECKS
#endif

#endif
