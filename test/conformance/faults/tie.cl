// Ties go away from zero, not to even.
#include <clx/clx.h>

__attribute__((overloadable)) float remainder(float x, float y) {
  float r = clx_remainder(x, y);
  return __builtin_fabsf(2 * r) == __builtin_fabsf(y) ? __builtin_copysignf(r, -x) : r;
}
