#ifndef CLX_PRIMITIVES_LEADING_ZEROS_H
#define CLX_PRIMITIVES_LEADING_ZEROS_H

// For x > 0.
CLX_INLINE uint leading_zeros(ulong x) { return __builtin_clzl(x); }

#endif
