// An integer uniform is one word modulo the span.
#include <clx/clx.h>

__attribute__((overloadable))
uint16(clx_uniform_uint16)(clx_philox g, ulong first, uint low, uint high) {
  return low + clx_random_uint16(g, first) % (high - low);
}
