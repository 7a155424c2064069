/* Warns on the host when an argument may not fit its parameter, and then converts it as C does.
 *
 * An integer parameter is of one of two kinds:
 *   a number  is a divisor, whose value counts. It takes each type whose values it holds.
 *   a word    is a key, a counter or a count, whose bits count. It takes any integer no wider.
 * Either also takes a constant of any type, if it holds the value.
 *
 * A function cannot see an argument before it is converted, and an overloaded one has no address to
 * take. So <clx/host.h> shadows each function f with a macro that expands to one of these:
 *   CLX_PREPARE(f, T, ...)    for one number, of type T
 *   CLX_CALL_n(f, A..., ...)  for n parameters, each a word (CLX_I64, CLX_U64 or CLX_U32) or no
 *                             integer (CLX_OTHER) */
#ifndef CLX_DETAIL_HOST_ARGUMENTS_H
#define CLX_DETAIL_HOST_ARGUMENTS_H

#include <clx/detail/shared.h>

/* Clang can warn on a condition of the arguments. GCC can warn only of a call that reaches its back
 * end, so there a function that is always inlined makes such a call on that condition. Other
 * compilers get no checks, which would hide their own warnings about conversions. */
#ifdef __clang__
#if __clang_major__ >= 9 && !defined(__NVCC__)
#define CLX_WARNS_BY_CONDITION
#endif
#elif defined(__GNUC__) && __GNUC__ >= 9 && !defined(__EDG__) && !defined(__CUDA_ARCH__)
#define CLX_WARNS_BY_CALL
#endif

#if defined(CLX_WARNS_BY_CONDITION) || defined(CLX_WARNS_BY_CALL)
#define CLX_CHECKS_ARGUMENTS

/* The checks cast and compare in ways that a user's warning options may forbid. */
#pragma GCC system_header

#ifdef CLX_WARNS_BY_CONDITION
#define CLX_WARNS_UNLESS(condition, message)                                                       \
  __attribute__((__diagnose_if__(!(condition), message, "warning")))
#define CLX_DEFINE_WARNING(name, message)
#define CLX_ALWAYS_INLINED
#else
#define CLX_WARNS_UNLESS(condition, message)
/* The asm keeps the optimiser from dropping a call. */
#define CLX_DEFINE_WARNING(name, message)                                                          \
  __attribute__((__warning__(message), __noinline__)) CLX_HOST_DEVICE static inline void name(     \
      void) {                                                                                      \
    __asm__("");                                                                                   \
  }
/* GCC 12 cannot inline into a function with its own target("arch=..."), so only a call with an
 * argument of a doubtful type may reach a function that has this. */
#define CLX_ALWAYS_INLINED __attribute__((__always_inline__))
#endif

#define CLX_MAY_NOT_FIT                                                                            \
  "the argument may not fit the parameter's type, and so lose bits or its sign: cast it"
CLX_DEFINE_WARNING(clx_detail_argument_may_not_fit, CLX_MAY_NOT_FIT)

/* Whether x has the same value in T. A long double that rounds hides no change, since wrapping
 * moves a value by at least T's whole range. An == would draw Clang's -Wfloat-equal. */
#define CLX_HOLDS(T, x) (!((long double)(T)(x) - (long double)(x)))

/* A floating constant beyond T's range converts to no constant. */
#define CLX_HOLDS_CONSTANT(T, x) (__builtin_constant_p((T)(x)) && CLX_HOLDS(T, x))

#ifdef __cplusplus
#include <clx/detail/host_arguments.hpp>
#else

#ifdef CLX_WARNS_BY_CONDITION
static inline void clx_detail_check(int _fits) CLX_WARNS_UNLESS(_fits, CLX_MAY_NOT_FIT) {}
#define CLX_CHECK(fits) clx_detail_check(fits)
#else
/* GCC hides a warning from a system header's macro, but not from its inlined function. */
CLX_ALWAYS_INLINED static inline void clx_detail_warn(void) { clx_detail_argument_may_not_fit(); }
#define CLX_CHECK(fits) ((fits) ? (void)0 : clx_detail_warn())
#endif

/* Whether a parameter of type T takes every S. The classes of integers come before that of
 * pointers, and an integer type that is no wider fits if its -1 does. */
#define CLX_WORD_TAKES(T, S)                                                                       \
  (__builtin_classify_type((S)0) < __builtin_classify_type((void *)0) && sizeof(S) <= sizeof(T))
#define CLX_NUMBER_TAKES(T, S) (CLX_WORD_TAKES(T, S) && CLX_HOLDS(T, (S)-1))

/* The comma gives a bit-field a type, and promotes nothing. */
#define CLX_TYPE_OF(x) __typeof__((void)0, x)

/* No integer type holds a half. */
#define CLX_CONSTANT_OR_HALF(x) __builtin_choose_expr(__builtin_constant_p(x), x, 0.5)

/* Only the last x is evaluated. */
#define CLX_CHECKED(takes, T, x)                                                                   \
  (CLX_CHECK(takes(T, CLX_TYPE_OF(x)) || CLX_HOLDS_CONSTANT(T, CLX_CONSTANT_OR_HALF(x))), (T)(x))

#define CLX_I64(x) CLX_CHECKED(CLX_WORD_TAKES, int64_t, x)
#define CLX_U64(x) CLX_CHECKED(CLX_WORD_TAKES, uint64_t, x)
#define CLX_U32(x) CLX_CHECKED(CLX_WORD_TAKES, uint32_t, x)
#define CLX_OTHER(x) x

/* The preprocessor cuts arguments at the commas of a compound literal too. CLX_UNLESS_CUT gives
 * `whole` for three pieces, and `cut` for more: only then is the fourth not its own list. */
#define CLX_FOURTH(a, b, c, d, ...) d
#define CLX_FOURTH_OF(...) CLX_FOURTH(__VA_ARGS__)
#define CLX_OPEN(...) __VA_ARGS__
#define CLX_OPEN_IF_LIST(x) CLX_OPEN x
#define CLX_UNLESS_CUT(whole, cut, ...)                                                            \
  CLX_FOURTH_OF(CLX_OPEN_IF_LIST(CLX_FOURTH(__VA_ARGS__, (~, ~, ~, whole), ~, ~, ~)), cut, cut,    \
                cut, ~)

/* The parser does not cut them, and has a builtin that picks one of two. None picks one of three,
 * so those go unchecked. */
#define CLX_FIRST(...) __builtin_choose_expr(1, __VA_ARGS__)
#define CLX_SECOND(...) __builtin_choose_expr(0, __VA_ARGS__)
#define CLX_WHOLE_2(A, B, a, b) A(a), B(b)
#define CLX_CUT_2(A, B, ...) A(CLX_FIRST(__VA_ARGS__)), B(CLX_SECOND(__VA_ARGS__))
#define CLX_WHOLE_3(A, B, C, a, b, c) A(a), B(b), C(c)
#define CLX_CUT_3(A, B, C, ...) __VA_ARGS__

#define CLX_PREPARE(f, T, ...) f(CLX_CHECKED(CLX_NUMBER_TAKES, T, CLX_FIRST(__VA_ARGS__, 0)))
#define CLX_CALL_1(f, A, ...) f(A(CLX_FIRST(__VA_ARGS__, 0)))
#define CLX_CALL_2(f, A, B, ...)                                                                   \
  f(CLX_UNLESS_CUT(CLX_WHOLE_2, CLX_CUT_2, ~, __VA_ARGS__)(A, B, __VA_ARGS__))
#define CLX_CALL_3(f, A, B, C, ...)                                                                \
  f(CLX_UNLESS_CUT(CLX_WHOLE_3, CLX_CUT_3, __VA_ARGS__)(A, B, C, __VA_ARGS__))

#endif
#endif
#endif
