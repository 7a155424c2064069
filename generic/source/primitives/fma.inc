// a * b + c, rounded once. A vector may be passed to an LLVM intrinsic by name only if it fills a
// register exactly: a CPU's calling convention garbles any other. So wider vectors go in halves,
// and narrower ones lane by lane. Long chains of single lanes take a vectoriser minutes to join.
#if WIDTH * BITS == 128 || WIDTH * BITS == 256
BEGIN_CLANG_BUILTINS
CLX_OVERLOAD Real register_fma(Real, Real,
                               Real) __asm("llvm.fma.v" STRING(WIDTH) STRING(LLVM_TYPE));
END_OPTIONAL
#endif

#define IN_HALVES (Real)(multiply_add(a.lo, b.lo, c.lo), multiply_add(a.hi, b.hi, c.hi))

CLX_INLINE Real multiply_add(Real a, Real b, Real c) {
  BEGIN_CLANG_BUILTINS
#if WIDTH == 1 && BITS == 32
  return __builtin_fmaf(a, b, c);
#elif WIDTH == 1
  return __builtin_fma(a, b, c);
#elif WIDTH == 3
  return (Real)(multiply_add(a.xy, b.xy, c.xy), multiply_add(a.z, b.z, c.z));
#elif WIDTH * BITS == 128
  return register_fma(a, b, c);
#elif WIDTH * BITS == 256
  BEGIN_AVX
  return register_fma(a, b, c);
  ELSE_NO_AVX
  return IN_HALVES;
  END_OPTIONAL
#else
  return IN_HALVES;
#endif
  ELSE_OPENCL_BUILTINS
  return fma(a, b, c);
  END_OPTIONAL
}

#undef IN_HALVES
