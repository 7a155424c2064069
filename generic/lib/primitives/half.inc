// Between half and float. LLVM's conversions keep subnormals, and round to nearest.
CLX_INLINE WIDE(float) to_float(Real x) { return CONVERT(WIDE(float), x); }
CLX_INLINE Real to_half(WIDE(float) x) { return CONVERT(Real, x); }
