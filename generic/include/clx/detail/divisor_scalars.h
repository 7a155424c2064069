// Divisions with a scalar of another type than the divisor's. narrowing.h has the mechanism.
#ifndef CLX_DETAIL_DIVISOR_SCALARS_H
#define CLX_DETAIL_DIVISOR_SCALARS_H

#include <clx/detail/narrowing.h>
#include <clx/detail/operand_checks.h>

// CLX_OVER_I(f) says what a function does with each dividend S over a divisor of type I:
//   KEEPS     I holds it
//   SIGNED    it is converted to the unsigned I, as in C
//   UNSIGNED  it has I's size, and is divided at its full value
//   WIDER     a constant is divided in its own type, as in C, and a variable is refused
// clang-format off
#define CLX_OVER_64(f) CLX_ANY_FLOATING(CLX_LOSES, f, )
#define CLX_OVER_32(f) CLX_OVER_64(f) CLX_WIDER(f, long) CLX_WIDER(f, ulong)
#define CLX_OVER_16(f) CLX_OVER_32(f) CLX_WIDER(f, int) CLX_WIDER(f, uint) CLX_KEEPS(f, bool)

#define CLX_OVER_char(f)   CLX_OVER_16(f) CLX_KEEPS(f, signed char) CLX_UNSIGNED(f, uchar)
#define CLX_OVER_uchar(f)  CLX_OVER_16(f) CLX_SIGNED(f, signed char) CLX_SIGNED(f, char)
#define CLX_OVER_short(f)  CLX_OVER_16(f) CLX_KEEPS(f, signed char) CLX_KEEPS(f, char) \
                           CLX_KEEPS(f, uchar) CLX_UNSIGNED(f, ushort)
#define CLX_OVER_ushort(f) CLX_OVER_uchar(f) CLX_KEEPS(f, uchar) CLX_SIGNED(f, short)
#define CLX_OVER_int(f)    CLX_OVER_32(f) CLX_CONSTANT(f, uint) CLX_UNSIGNED(f, uint)
#define CLX_OVER_uint(f)   CLX_OVER_32(f) CLX_SMALL_UNSIGNED(f) CLX_SIGNED(f, int)
#define CLX_OVER_long(f)   CLX_OVER_64(f) CLX_KEEPS(f, int) CLX_KEEPS(f, uint) \
                           CLX_CONSTANT(f, ulong) CLX_UNSIGNED(f, ulong)
#define CLX_OVER_ulong(f)  CLX_OVER_64(f) CLX_SMALL_UNSIGNED(f) CLX_KEEPS(f, uint) \
                           CLX_SIGNED(f, long)

#define CLX_SMALL_UNSIGNED(f) CLX_KEEPS(f, bool) CLX_KEEPS(f, uchar) CLX_KEEPS(f, ushort)
#define CLX_WIDER(f, S) CLX_CONSTANT(f, S) CLX_LOSES(f, S, )
// clang-format on

// `f` is (name, I, D, space): a function, the divisor's two types, and clx_divmod's address space.
#define CLX_KEEPS(f, S) CLX_APPLY(CLX_CONVERTED, (CLX_FOUR f, S, ))
#define CLX_SIGNED(f, S) CLX_APPLY(CLX_WRAPPED, (CLX_FOUR f, S))
#define CLX_UNSIGNED(f, S) CLX_APPLY(CLX_AT_FULL_VALUE, (CLX_FOUR f, S))
#define CLX_CONSTANT(f, S) CLX_APPLY(CLX_WIDENED, (CLX_FOUR f, S))
#define CLX_LOSES(f, S, unused) CLX_APPLY(CLX_REFUSED, (CLX_FOUR f, S))

// What sets the functions apart: the type of the result, whether there is a `rem`, and the result
// in terms of the truncated quotient and remainder of a dividend that is not negative.
// clang-format off
#define CLX_INEXACT(side) (clx_r != 0 && clx_d.value side 0)
#define CLX_ROW_clx_div(m, I)       m(I, CLX_WITHOUT, clx_q)
#define CLX_ROW_clx_mod(m, I)       m(I, CLX_WITHOUT, clx_r)
#define CLX_ROW_clx_divmod(m, I)    m(I, CLX_WITH, (*clx_rem = clx_r, clx_q))
#define CLX_ROW_clx_floordiv(m, I)  m(I, CLX_WITHOUT, CLX_INEXACT(<) ? clx_q - 1UL : clx_q)
#define CLX_ROW_clx_floormod(m, I)  m(I, CLX_WITHOUT, CLX_INEXACT(<) ? clx_r + clx_d.value : clx_r)
#define CLX_ROW_clx_ceildiv(m, I)   m(I, CLX_WITHOUT, CLX_INEXACT(>) ? clx_q + 1UL : clx_q)
#define CLX_ROW_clx_divisible(m, I) m(int, CLX_WITHOUT, clx_r == 0)
// clang-format on

#define CLX_ROW_TYPE(R, with_rem, result) R
#define CLX_ROW_REM(R, with_rem, result) with_rem
#define CLX_ROW_RESULT(R, with_rem, result) result
#define CLX_REM(name, x) CLX_ROW_##name(CLX_ROW_REM, )(x)
#define CLX_DIVISION(name, I, S, D, space, label)                                                  \
  CLX_INLINE CLX_ROW_##name(CLX_ROW_TYPE, I) label(S clx_x, D clx_d CLX_REM(name, space I *clx_rem))

#define CLX_DIVISION_TWIN(name, I, D, space)                                                       \
  CLX_DIVISION(name, I, I, D, space, CLX_TWIN_OF(name, D)) {                                       \
    return name(clx_x, clx_d CLX_REM(name, clx_rem));                                              \
  }

#define CLX_CONVERTED(name, I, D, space, S, attributes)                                            \
  CLX_DIVISION(name, I, S, D, space, name) attributes {                                            \
    return CLX_TWIN_OF(name, D)((I)clx_x, clx_d CLX_REM(name, clx_rem));                           \
  }

// clx_divisible loses nothing over a narrow divisor: C computes in int, where signs do not matter.
#define CLX_IS_EXACT(name, I) (sizeof(CLX_ROW_##name(CLX_ROW_TYPE, I)) > sizeof(I))

#define CLX_WRAPPED(name, I, D, space, S)                                                          \
  CLX_DIVISION(name, I, S, D, space, name)                                                         \
  CLX_WINS_TIES CLX_WARN_IF(!CLX_IS_EXACT(name, I) && CLX_FAILS(clx_x >= 0), CLX_LOSES_SIGN) {     \
    return CLX_TWIN_OF(name, D)((I)(CLX_IS_EXACT(name, I) && clx_x < 0 ? -clx_x : clx_x),          \
                                clx_d CLX_REM(name, clx_rem));                                     \
  }

// Only a constant lets the compiler evaluate this condition.
#define CLX_WIDENED(name, I, D, space, S)                                                          \
  CLX_DIVISION(name, S, S, D, space, name)                                                         \
  CLX_WINS_TIES __attribute__((__enable_if__((clx_x | 1) != 0, ""))) {                             \
    return CLX_TWIN_OF(name, clx_divisor_##S)(clx_x, clx_make_divisor_##S((S)clx_d.value)          \
                                                         CLX_REM(name, clx_rem));                  \
  }

#define CLX_REFUSED(name, I, D, space, S)                                                          \
  CLX_REFUSE(                                                                                      \
      "the dividend would lose bits: prepare a divisor of its type (clx_make_divisor_ulong for a " \
      "size_t), or cast it if it fits, as in (int)get_global_id(0)")                               \
  name(S, D CLX_REM(name, space I *));

#define CLX_AT_FULL_VALUE(name, I, D, space, S)                                                    \
  CLX_DIVISION(name, I, S, D, space, name)                                                         \
  CLX_WINS_TIES CLX_WARN_IF(                                                                       \
      !CLX_IS_EXACT(name, I) && CLX_FAILS((I)clx_x >= 0),                                          \
      "an unsigned dividend over a signed divisor may lose bits of the quotient, and C would "     \
      "take the divisor as unsigned: cast one of them") {                                          \
    const I clx_q = clx_detail_quotient(clx_x, clx_d);                                             \
    __attribute__((__unused__)) const I clx_r = (I)(clx_x - (ulong)clx_q * (ulong)clx_d.value);    \
    return (CLX_ROW_##name(CLX_ROW_TYPE, I))(CLX_ROW_##name(CLX_ROW_RESULT, I));                   \
  }

// Half of the dividend fits I. Twice its quotient leaves less than twice the divisor.
#define CLX_DEFINE_QUOTIENT(I, D)                                                                  \
  CLX_INLINE I clx_detail_quotient(u##I clx_x, D clx_d) {                                          \
    const ulong clx_q = 2 * (ulong)clx_div((I)(clx_x >> 1), clx_d), clx_v = (ulong)clx_d.value;    \
    const int clx_sign = (clx_d.value > 0) - (clx_d.value < 0);                                    \
    const bool clx_short =                                                                         \
        (u##I)(clx_x - clx_q * clx_v) >= (u##I)(clx_sign < 0 ? 0 - clx_v : clx_v);                 \
    return (I)(clx_short ? clx_q + (ulong)clx_sign : clx_q);                                       \
  }

CLX_DEFINE_QUOTIENT(char, clx_divisor_char)
CLX_DEFINE_QUOTIENT(short, clx_divisor_short)
CLX_DEFINE_QUOTIENT(int, clx_divisor_int)
CLX_DEFINE_QUOTIENT(long, clx_divisor_long)
CLX_DEFINE_QUOTIENT(int, clx_index_divisor)

// `g` is (name, space).
#define CLX_PREPARED_TWIN(g, I)                                                                    \
  CLX_APPLY(CLX_DIVISION_TWIN, (CLX_FIRST g, I, clx_divisor_##I, CLX_SECOND g))
#define CLX_PREPARED_DIVIDENDS(g, I) CLX_OVER_##I((CLX_FIRST g, I, clx_divisor_##I, CLX_SECOND g))
#define CLX_PREPARED_TWINS(name, space) CLX_EACH_INTEGER(CLX_PREPARED_TWIN, (name, space))
#define CLX_PREPARED(name)                                                                         \
  CLX_PREPARED_TWINS(name, )                                                                       \
  CLX_EACH_INTEGER(CLX_PREPARED_DIVIDENDS, (name, ))

// These take the index divisor too.
#define CLX_TRUNCATING_TWINS(name, unused, space)                                                  \
  CLX_DIVISION_TWIN(name, int, clx_index_divisor, space)                                           \
  CLX_PREPARED_TWINS(name, space)
#define CLX_TRUNCATING(name, unused, space)                                                        \
  CLX_EACH_INTEGER(CLX_PREPARED_DIVIDENDS, (name, space))                                          \
  CLX_OVER_int((name, int, clx_index_divisor, space))

// Beside a narrow `rem`, an int constant that fits is converted.
#define CLX_IF_FITS(I) __attribute__((__enable_if__(clx_x == (I)clx_x, "")))
#define CLX_NARROW_REM(I, unused, space)                                                           \
  CLX_CONVERTED(clx_divmod, I, clx_divisor_##I, space, int, CLX_IF_FITS(I))

#if CLX_USES(clx_div)
CLX_TRUNCATING_TWINS(clx_div, , )
CLX_TRUNCATING(clx_div, , )
#endif
#if CLX_USES(clx_mod)
CLX_TRUNCATING_TWINS(clx_mod, , )
CLX_TRUNCATING(clx_mod, , )
#endif
#if CLX_USES(clx_divmod)
CLX_EACH_SPACE(CLX_TRUNCATING_TWINS, clx_divmod, )
CLX_EACH_SPACE(CLX_TRUNCATING, clx_divmod, )
CLX_EACH_SPACE(CLX_NARROW_REM, char, )
CLX_EACH_SPACE(CLX_NARROW_REM, uchar, )
CLX_EACH_SPACE(CLX_NARROW_REM, short, )
CLX_EACH_SPACE(CLX_NARROW_REM, ushort, )
#endif
#if CLX_USES(clx_ceildiv)
CLX_PREPARED(clx_ceildiv)
#endif
#if CLX_USES(clx_divisible)
CLX_PREPARED(clx_divisible)
#endif

#include <clx/detail/floored_scalars.h>

#if CLX_HAS_CHECKS
CLX_BEGIN_CHECKS

#define clx_floordiv(...)                                                                          \
  clx_detail_checked(clx_detail_operands(0, ##__VA_ARGS__), clx_floordiv(__VA_ARGS__))
#define clx_floormod(...)                                                                          \
  clx_detail_checked(clx_detail_operands(1, ##__VA_ARGS__), clx_floormod(__VA_ARGS__))

#define clx_detail_takes(name, kind, ...)                                                          \
  clx_detail_checked(clx_detail_value(kind, __VA_ARGS__), name(__VA_ARGS__))
// clang-format off
#define clx_make_divisor_char(...) clx_detail_takes(clx_make_divisor_char, clx_detail_kind_char, __VA_ARGS__)
#define clx_make_divisor_uchar(...) clx_detail_takes(clx_make_divisor_uchar, clx_detail_kind_uchar, __VA_ARGS__)
#define clx_make_divisor_short(...) clx_detail_takes(clx_make_divisor_short, clx_detail_kind_short, __VA_ARGS__)
#define clx_make_divisor_ushort(...) clx_detail_takes(clx_make_divisor_ushort, clx_detail_kind_ushort, __VA_ARGS__)
#define clx_make_divisor_int(...) clx_detail_takes(clx_make_divisor_int, clx_detail_kind_int, __VA_ARGS__)
#define clx_make_divisor_uint(...) clx_detail_takes(clx_make_divisor_uint, clx_detail_kind_uint, __VA_ARGS__)
#define clx_make_divisor_long(...) clx_detail_takes(clx_make_divisor_long, clx_detail_kind_long, __VA_ARGS__)
#define clx_make_divisor_ulong(...) clx_detail_takes(clx_make_divisor_ulong, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_make_index_divisor(...) clx_detail_takes(clx_make_index_divisor, clx_detail_kind_int, __VA_ARGS__)
// clang-format on

CLX_END_CHECKS
#endif

#endif
