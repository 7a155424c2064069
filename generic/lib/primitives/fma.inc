// a * b + c, rounded once. Clang 15 has no builtin for vectors, so this names LLVM's intrinsic
// where a call passes the vector as it is. A CPU's calling convention does that at most for one
// that fills a register; it passes the others as integers or by address, so they go in parts.
#if defined(__SPIR__) || defined(__SPIRV__) || defined(__AMDGPU__) || defined(__NVPTX__)
#define NAMES_INTRINSIC 1
#elif __has_builtin(__builtin_elementwise_fma)
#define NAMES_INTRINSIC 0
#elif defined(__x86_64__) && defined(__AVX512F__)
#define NAMES_INTRINSIC (WIDTH != 3 && WIDTH * BITS >= 128 && WIDTH * BITS <= 512)
#elif defined(__x86_64__) && defined(__AVX__)
#define NAMES_INTRINSIC (WIDTH * BITS == 128 || WIDTH * BITS == 256)
#elif defined(__x86_64__) || defined(__aarch64__)
#define NAMES_INTRINSIC (WIDTH * BITS == 128)
#else
#define NAMES_INTRINSIC 0
#endif

#if NAMES_INTRINSIC && WIDTH == 1
CLX_OVERLOAD Real multiply_add(Real a, Real b, Real c) __asm("llvm.fma." STRING(LLVM_TYPE));
#elif NAMES_INTRINSIC
CLX_OVERLOAD Real multiply_add(Real a, Real b,
                               Real c) __asm("llvm.fma.v" STRING(WIDTH) STRING(LLVM_TYPE));
#else
CLX_INLINE Real multiply_add(Real a, Real b, Real c) {
#if __has_builtin(__builtin_elementwise_fma)
  return __builtin_elementwise_fma(a, b, c);
#elif WIDTH == 1 && BITS == 32
  return __builtin_fmaf(a, b, c);
#elif WIDTH == 1
  return __builtin_fma(a, b, c);
#elif WIDTH == 3
  return (Real)(multiply_add(a.xy, b.xy, c.xy), multiply_add(a.z, b.z, c.z));
#else
  return (Real)(multiply_add(a.lo, b.lo, c.lo), multiply_add(a.hi, b.hi, c.hi));
#endif
}
#endif

#undef NAMES_INTRINSIC
