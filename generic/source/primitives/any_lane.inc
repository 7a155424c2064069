CLX_INLINE bool any_lane(Mask mask) {
#if WIDTH == 1
  return mask;
#else
  BEGIN_CLANG_BUILTINS
  return __builtin_reduce_or(mask) < 0;
  ELSE_OPENCL_BUILTINS
  return any(mask);
  END_OPTIONAL
#endif
}
