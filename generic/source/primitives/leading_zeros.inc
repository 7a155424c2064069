CLX_INLINE uint leading_zeros(ulong x) { return clz(x); }
