// For x > 0.
CLX_INLINE uint leading_zeros(ulong x) { return __builtin_clzl(x); }
