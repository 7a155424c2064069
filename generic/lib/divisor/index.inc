#define Divisor clx_index_divisor

CLX_EXPORT Integer clx_div(Integer n, Divisor d) {
#if WIDTH == 1
  return (ulong)(uint)n * d.magic >> d.shift;
#else
  // The shift is at least 31. Doubling n makes that 32, so only the high halves need shifting.
  Unsigned high = multiply_high(CONVERT(Unsigned, n) << 1, (Unsigned)d.magic, (Unsigned)0);
  return CONVERT(Integer, high >> (d.shift - 31));
#endif
}

#define QUOTIENT clx_div
#include "divisor/modulo.inc"

#undef Divisor
