// The multiplier is off by one.
#include <clx/clx.h>

__attribute__((overloadable)) uint2 clx_div(uint2 n, clx_divisor_uint d) {
  d.multiplier += d.multiplier != UINT_MAX;
  return (uint2)(clx_div(n.x, d), clx_div(n.y, d));
}
