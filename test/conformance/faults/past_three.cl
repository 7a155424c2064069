// A 3-vector of quotients is stored as four.
#include <clx/clx.h>

__attribute__((overloadable)) float3(clx_remquo)(float3 x, float3 y, global int3 *quo) {
  int3 n;
  float3 r = remquo(x, y, &n);
  *(global int4 *)quo = (int4)(n, 0);
  return r;
}
