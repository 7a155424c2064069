CLX_INLINE Real round_down(Real x) {
  BEGIN_CLANG_BUILTINS
  return __builtin_elementwise_floor(x);
  ELSE_OPENCL_BUILTINS
  return floor(x);
  END_OPTIONAL
}
