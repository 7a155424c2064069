// Macros that the public headers declare their overloads with. None is public.
#ifndef CLX_DETAIL_OVERLOADS_H
#define CLX_DETAIL_OVERLOADS_H

#if !defined(__OPENCL_C_VERSION__) && !defined(__OPENCL_CPP_VERSION__)
#error "this header is for OpenCL C kernels; host code includes <clx/host.h> or <clx/host.hpp>"
#endif

// OpenCL C 1.1 has no static functions, and double only as an extension.
#if defined(__OPENCL_C_VERSION__) && __OPENCL_C_VERSION__ < 120
#define CLX_BEFORE_1_2 1
#define CLX_STATIC __attribute__((__internal_linkage__))
#else
#define CLX_BEFORE_1_2 0
#define CLX_STATIC static
#endif

#define CLX_OVERLOAD __attribute__((__overloadable__))
#define CLX_INLINE CLX_STATIC inline __attribute__((__overloadable__, __always_inline__))

// Declares a call that must not compile. The compiler's error quotes `reason`.
#define CLX_REFUSE(reason) __attribute__((__overloadable__, __unavailable__(reason))) void

// The items of a pair in parentheses, which passes two things as one macro argument.
#define CLX_FIRST(a, b) a
#define CLX_SECOND(a, b) b

// Among overloads that convert equally well, Clang prefers one with an enable_if.
#define CLX_WINS_TIES __attribute__((__enable_if__(1, "")))

// Defines name(X, Y) by converting both arguments as C's arithmetic does.
#define CLX_COMMON(X, Y) __typeof__((X)0 + (Y)0)
#define CLX_MIXED(name, X, Y) CLX_MIXED_WHEN(name, X, Y, )
#define CLX_MIXED_WHEN(name, X, Y, when)                                                           \
  CLX_INLINE CLX_COMMON(X, Y) name(X clx_x, Y clx_y) when {                                        \
    return name((CLX_COMMON(X, Y))clx_x, (CLX_COMMON(X, Y))clx_y);                                 \
  }

// The source form defines these itself: it has no declarations, and leaves every condition on the
// device to the compiler that reads it.
#ifndef CLX_SOURCE_FORM
#define CLX_DECLARE(prototype) CLX_OVERLOAD prototype;

#if CLX_BEFORE_1_2 && defined(cl_khr_fp64)
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define CLX_HAS_HALF 1
#define CLX_IF_HALF(code) code
#else
#define CLX_HAS_HALF 0
#define CLX_IF_HALF(code)
#endif

#if defined(cl_khr_fp64) || defined(__opencl_c_fp64)
#define CLX_HAS_DOUBLE 1
#define CLX_IF_DOUBLE(code) code
#define CLX_UNLESS_DOUBLE(code)
#else
#define CLX_HAS_DOUBLE 0
#define CLX_UNLESS_DOUBLE(code) code
#define CLX_IF_DOUBLE(code)
#endif

// Under -cl-std=CL2.0, PoCL 3.1 has the version and the feature macro but no generic pointers. The
// builtin to_global comes only with them, though Clang 13 leaves it out of OpenCL C 3.0.
#if __has_builtin(to_global) ||                                                                    \
    (defined(__opencl_c_generic_address_space) && __OPENCL_C_VERSION__ >= 300)
#define CLX_HAS_GENERIC 1
#define CLX_IF_GENERIC(code) code
#else
#define CLX_HAS_GENERIC 0
#define CLX_IF_GENERIC(code)
#endif

// NVPTX mangles private and generic pointers alike, so there the generic overload serves both.
#if defined(__NVPTX__) && CLX_HAS_GENERIC
#define CLX_HAS_PRIVATE 0
#define CLX_IF_PRIVATE(code)
#else
#define CLX_HAS_PRIVATE 1
#define CLX_IF_PRIVATE(code) code
#endif
#endif

// Each list applies `m` to its own items and passes the other arguments through.
#define CLX_EACH_VECTOR(m, T) m(T, 2) m(T, 3) m(T, 4) m(T, 8) m(T, 16)
#define CLX_EACH_WIDTH(m, T) m(T, ) CLX_EACH_VECTOR(m, T)

#define CLX_EACH_FLOATING(m, a)                                                                    \
  CLX_IF_HALF(m(a, half))                                                                          \
  m(a, float) CLX_IF_DOUBLE(m(a, double))
#define CLX_EACH_INTEGER(m, a)                                                                     \
  m(a, char) m(a, uchar) m(a, short) m(a, ushort) m(a, int) m(a, uint) m(a, long) m(a, ulong)

#define CLX_EACH_PRIVATE_SPACE(m, a, b)                                                            \
  CLX_IF_PRIVATE(m(a, b, __private))                                                               \
  CLX_IF_GENERIC(m(a, b, __generic))
#define CLX_EACH_SPACE(m, a, b)                                                                    \
  CLX_EACH_PRIVATE_SPACE(m, a, b)                                                                  \
  m(a, b, __global) m(a, b, __local)

#endif
