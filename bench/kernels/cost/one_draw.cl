#include <clx/clx.h>

kernel void one_draw(global float *out, clx_philox g) {
  size_t i = get_global_id(0);
  out[i] = clx_normal_float(g, i);
}
