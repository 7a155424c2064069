#include "setting.h"

#include <clx/clx.h>

kernel void sample(global float *x, global int *n) {
  x[0] = clx_remainder(x[0], x[1]);
  *n = SETTING + OFFSET;
}
