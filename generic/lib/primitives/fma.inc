// a * b + c, rounded once. Clang 15 has no builtin for vectors, so this names LLVM's intrinsic.
#if WIDTH == 1
#define OPERAND STRING(LLVM_TYPE)
#else
#define OPERAND "v" STRING(WIDTH) STRING(LLVM_TYPE)
#endif

CLX_OVERLOAD Real multiply_add(Real a, Real b, Real c) __asm("llvm.fma." OPERAND);

#undef OPERAND
