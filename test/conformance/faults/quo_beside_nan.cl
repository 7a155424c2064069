// quo is not written when the result is a NaN.
#include <clx/clx.h>

__attribute__((overloadable)) float remquo(float x, float y, local int *quo) {
  int n;
  float r = clx_remquo(x, y, &n);
  if (r == r)
    *quo = n;
  return r;
}
