// As many bits of the quotient as C asks for.
#include <clx/clx.h>

__attribute__((overloadable)) float4 remquo(float4 x, float4 y, private int4 *quo) {
  float4 r = clx_remquo(x, y, quo);
  *quo %= 8;
  return r;
}
