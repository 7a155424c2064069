// The last lane is one ulp off, and only when the first is a NaN.
#include <clx/clx.h>

__attribute__((overloadable)) half16(clx_remainder)(half16 x, half16 y) {
  short16 r = as_short16(remainder(x, y));
  r.sf ^= x.s0 != x.s0 && x.s1 != x.s1;
  return as_half16(r);
}
