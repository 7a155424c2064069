// An integer in [0, 2^PRECISION), exactly. AVX2 cannot convert 64-bit lanes, but such an integer is
// also the bit pattern of a value whose significand it is.
CLX_INLINE Real to_real(Signed n) { return BITS == 32 ? CONVERT(Real, n) : significand_of(n); }
