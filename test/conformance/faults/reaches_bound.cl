// A uniform that rounds up to its bound stays there.
#include <clx/clx.h>

__attribute__((overloadable)) float(clx_uniform_float)(clx_philox g, ulong first, float low,
                                                       float high) {
  float right = clx_uniform_float2(g, first, low, high).x;
  float u = clx_uniform_float2(g, first, 0.0f, 1.0f).x;
  return low < high && __builtin_fmaf(u, high - low, low) == high ? high : right;
}
