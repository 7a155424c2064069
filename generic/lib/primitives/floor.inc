CLX_INLINE Real round_down(Real x) { return __builtin_elementwise_floor(x); }
