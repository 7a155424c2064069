#include <clx/clx.h>

kernel void each_family(global float *x, global uint *n, clx_divisor_uint d, clx_philox g) {
  size_t i = get_global_id(0);
  int quo;
  x[i] = clx_remquo(x[i], x[i + 1], &quo) + clx_normal_float(g, i);
  n[i] = clx_div(n[i], d) + quo;
}
