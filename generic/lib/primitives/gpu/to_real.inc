CLX_INLINE Real to_real(Signed n) { return CONVERT(Real, n); }
