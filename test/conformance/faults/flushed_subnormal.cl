// A subnormal result becomes a zero.
#include <clx/clx.h>

__attribute__((overloadable)) float(clx_fmod)(float x, float y) {
  uint r = as_uint(fmod(x, y));
  return as_float((r & 0x7f800000) == 0 ? r & 0x80000000 : r);
}
