// a * b + c, rounded once. A CPU's calling convention garbles a vector that is passed to an LLVM
// intrinsic by name, so this goes lane by lane and leaves the vectoriser to join them.
CLX_INLINE Real multiply_add(Real a, Real b, Real c) {
  BEGIN_CLANG_BUILTINS
#if WIDTH == 1 && BITS == 32
  return __builtin_fmaf(a, b, c);
#elif WIDTH == 1
  return __builtin_fma(a, b, c);
#else
#pragma unroll
  for (int i = 0; i < WIDTH; ++i)
    c[i] = multiply_add(a[i], b[i], c[i]);
  return c;
#endif
  ELSE_OPENCL_BUILTINS
  return fma(a, b, c);
  END_OPTIONAL
}
