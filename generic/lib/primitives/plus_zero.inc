// For a result that IEEE 754 never makes -0, such as -0 * y + 0. Nor do LLVM's instructions.
CLX_INLINE Real plus_zero(Real x) { return x; }
