// Comes before the library when it is preprocessed into its source form. That form must serve any
// device, so every condition on the device is passed through as `#pragma clx <directive>`, which
// utils/amalgamate turns back into the directive.
#define CLX_SOURCE_FORM

// The user's compiler skips code generation for what a kernel does not call.
#define CLX_EXPORT CLX_INLINE
#define CLX_DECLARE(prototype)

// Unoptimised, __builtin_expect stays a call that Oclgrind cannot run.
#define RARELY(condition) (condition)

#define BEGIN_HALF _Pragma("clx ifdef cl_khr_fp16")
#define BEGIN_DOUBLE _Pragma("clx if defined(cl_khr_fp64) || defined(__opencl_c_fp64)")
#define BEGIN_GENERIC _Pragma("clx ifdef __clx_has_generic")
#define END_OPTIONAL _Pragma("clx endif")

// CPU runtimes leave their builtin functions as calls that block vectorisation, so Clang's are
// better there. Anywhere else only OpenCL's are sure to exist. utils/amalgamate/frame.hpp has the
// test for this, and that for generic pointers.
#define BEGIN_CLANG_BUILTINS _Pragma("clx ifdef __clx_clang_builtins")
#define ELSE_OPENCL_BUILTINS _Pragma("clx else")
#define BEGIN_AVX _Pragma("clx ifdef __AVX__")
#define ELSE_NO_AVX _Pragma("clx else")

#define CLX_HAS_CHECKS 1
#define CLX_BEGIN_CHECKS _Pragma("clx if __clang_major__ >= 9")
#define CLX_END_CHECKS END_OPTIONAL

#define CLX_HAS_HALF 1
#define CLX_HAS_DOUBLE 1
#define CLX_HAS_GENERIC 1
#define CLX_HAS_PRIVATE 1
#define CLX_IF_HALF(code)                                                                          \
  BEGIN_HALF                                                                                       \
  code END_OPTIONAL
#define CLX_IF_DOUBLE(code)                                                                        \
  BEGIN_DOUBLE                                                                                     \
  code END_OPTIONAL
#define CLX_UNLESS_DOUBLE(code)                                                                    \
  BEGIN_DOUBLE                                                                                     \
  _Pragma("clx else") code END_OPTIONAL
#define CLX_IN_GENERIC(m, a, b)                                                                    \
  BEGIN_GENERIC                                                                                    \
  m(a, b, __generic) END_OPTIONAL
#define CLX_IN_PRIVATE(m, a, b) m(a, b, __private)
