// The fixed text around the library in a source form.
#pragma once

#include <string_view>

namespace clx::amalgamate::frame {

inline constexpr std::string_view title =
    "// libclx as OpenCL C source, generated from the library. Put it in front of a kernel.\n";

/// For a form that computes with floating values. -cl-unsafe-math-optimizations has no macro, but
/// alone it lets no Clang of that age regroup.
inline constexpr std::string_view exactness_check =
    R"(#if __clang_major__ < 11 && (defined(__FAST_RELAXED_MATH__) || defined(__FAST_MATH__))
#error "libclx cannot stay exact under -cl-fast-relaxed-math with a Clang older than 11, which has no pragma to keep its sums in order: build without that option"
#endif
)";

// The library is checked for warnings when it is built. Here they would only cost the user time.
//
// OpenCL C 1.1 has static functions and double only as extensions.
//
// Unoptimised, the library stays as it is written. Inlined, its variables would become the
// kernel's, which PoCL keeps once for each work-item, on the stack. And Oclgrind optimises without
// defining __OPTIMIZE__, and then cannot run the vector code that its optimiser made.
//
// __clx_exact opens each function: at file scope it would reach the user's code too.
//
// <clx/detail/overloads.h> explains the test for generic pointers.
inline constexpr std::string_view opening = R"text(#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Weverything"
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#if defined(__OPENCL_C_VERSION__) && __OPENCL_C_VERSION__ < 120
#pragma OPENCL EXTENSION cl_clang_storage_class_specifiers : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#ifdef __OPTIMIZE__
#define __clx_inlined __always_inline__
#define __clx_called __noinline__
#else
#define __clx_inlined __optnone__
#define __clx_called __optnone__
#endif
#if __clang_major__ >= 11
#define __clx_exact _Pragma("clang fp reassociate(off) contract(off)")
#else
#define __clx_exact _Pragma("clang fp contract(off)")
#endif
#if __has_builtin(to_global) || (defined(__opencl_c_generic_address_space) && __OPENCL_C_VERSION__ >= 300)
#define __clx_has_generic
#endif
)text";

inline constexpr std::string_view closing = R"(#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : disable
#endif
#undef __clx_inlined
#undef __clx_called
#undef __clx_exact
#undef __clx_has_generic
#pragma clang diagnostic pop
)";

} // namespace clx::amalgamate::frame
