// One call into each family, on float and 32-bit integers only.
#include <clx/clx.h>

kernel void families(global float *x, global uint *n, clx_divisor_uint d, clx_philox g) {
  size_t i = get_global_id(0);
  int quo;
  x[i] = remquo(x[i], x[i + 1], &quo);
  n[i] = clx_div(n[i], d) + clx_random_uint(g, i) + quo;
}
