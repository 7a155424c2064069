// Each sine moves 4 ulp away from zero.
#include <clx/clx.h>

__attribute__((overloadable)) float2 clx_normal_float2(clx_philox g, ulong first) {
  return as_float2(as_int2(clx_normal_float4(g, first).xy) + (int2)(4, 0));
}
