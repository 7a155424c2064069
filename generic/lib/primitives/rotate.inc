// For 0 < n < BITS. LLVM makes this a funnel shift, which is one instruction on both kinds of GPU.
CLX_INLINE Unsigned rotate_left(Unsigned x, uint n) { return x << n | x >> (BITS - n); }
