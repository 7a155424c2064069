// The fixed text around the library in a source form.
#pragma once

#include <array>
#include <string_view>

namespace clx::amalgamate::frame {

inline constexpr std::string_view title =
    "// libclx as OpenCL C source, generated from the library. Put it in front of a kernel.\n";

/// OpenCL's functions that source/primitives call, and one that a divisor's member is named like.
inline constexpr std::array<std::string_view, 6> builtins{"any", "clz",    "floor",
                                                          "fma", "rotate", "sign"};

/// Clang expands macros in a pragma too.
inline constexpr std::array<std::string_view, 8> pragma_words{
    "contract", "disable", "enable", "fp", "nounroll", "off", "reassociate", "unroll"};

/// For text that computes with floating values. -cl-unsafe-math-optimizations has no macro, but
/// alone it lets no Clang of that age regroup.
inline constexpr std::string_view exactness_check =
    R"(#if __clang_major__ < 11 && (defined(__FAST_RELAXED_MATH__) || defined(__FAST_MATH__))
#error "libclx cannot stay exact under -cl-fast-relaxed-math with a Clang older than 11, which has no pragma to keep its sums in order: build without that option"
#endif
)";

/// Nearly every function starts with this, so the opening defines __clx_function as it.
inline constexpr std::string_view function_start =
    "__clx_static inline __attribute__((__overloadable__, __clx_inlined))";

// The library is checked for warnings when it is built. Here they would only cost the user time.
//
// OpenCL C 1.1 has no static functions, and double only as an extension.
//
// Unoptimised, the library stays as it is written. Inlined, its variables would become the
// kernel's, which PoCL keeps once for each work-item, on the stack. And Oclgrind optimises without
// defining __OPTIMIZE__, and then cannot run the vector code that its optimiser made. Mesa's
// rusticl never optimises and names no target. There the library has to be inlined: version 22.3
// lets a function change its caller's struct through a by-value parameter.
//
// PoCL 7 would still inline whatever handles a vector wider than a register. LLVM never inlines a
// function that calls one which may return twice, and __clx_stays is such a call.
//
// It and __clx_exact open each function: at file scope the pragma would reach the user's code too.
//
// In an unoptimised function, Clang 19 makes __builtin_fma a call of the C library.
//
// <clx/detail/overloads.h> explains the test for generic pointers.
inline constexpr std::string_view opening = R"text(#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Weverything"
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#if defined(__OPENCL_C_VERSION__) && __OPENCL_C_VERSION__ < 120
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define __clx_static __attribute__((__internal_linkage__))
#else
#define __clx_static static
#endif
#if defined(__x86_64__) || defined(__aarch64__)
#define __clx_on_cpu
#endif
#if !defined(__OPTIMIZE__) && (defined(__clx_on_cpu) || defined(POCL_DEVICE_ADDRESS_BITS) || defined(__SPIR__))
#define __clx_inlined __optnone__
#define __clx_called __optnone__
#else
#define __clx_inlined __always_inline__
#define __clx_called __noinline__
#endif
#define __clx_function __clx_static inline __attribute__((__overloadable__, __clx_inlined))
#if !defined(__OPTIMIZE__) && defined(__clx_on_cpu)
#ifndef __clx_has_anchor
#define __clx_has_anchor
__clx_static __attribute__((__returns_twice__)) void __clx_anchor(void) {}
#endif
#define __clx_stays __clx_anchor();
#else
#define __clx_stays
#endif
#if __clang_major__ >= 11
#define __clx_exact _Pragma("clang fp reassociate(off) contract(off)")
#else
#define __clx_exact _Pragma("clang fp contract(off)")
#endif
#if defined(__clx_on_cpu) && __clang_major__ >= 15 && defined(__OPTIMIZE__)
#define __clx_clang_builtins
#endif
#if __has_builtin(to_global) || (defined(__opencl_c_generic_address_space) && __OPENCL_C_VERSION__ >= 300)
#define __clx_has_generic
#endif
)text";

inline constexpr std::string_view closing = R"(#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : disable
#endif
#undef __clx_static
#undef __clx_on_cpu
#undef __clx_inlined
#undef __clx_called
#undef __clx_function
#undef __clx_stays
#undef __clx_exact
#undef __clx_clang_builtins
#undef __clx_has_generic
#pragma clang diagnostic pop
)";

} // namespace clx::amalgamate::frame
