// The lower tail of normals ends at -3.75.
#include <clx/clx.h>

__attribute__((overloadable)) float16 clx_normal_float16(clx_philox g, ulong first) {
  float16 right = (float16)(clx_normal_float8(g, first), clx_normal_float8(g, first + 8));
  return right < -3.75f ? (float16)-3.75f : right;
}
