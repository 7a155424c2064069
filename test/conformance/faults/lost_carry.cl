// The counter's low half does not carry into its high half.
#include <clx/clx.h>

__attribute__((overloadable)) uint clx_random_uint(clx_philox g, ulong first) {
  g.counter_low += first / 4;
  return clx_random_uint2(g, first % 4).x;
}
