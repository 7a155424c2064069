// each_family.cl, with its types' names pasted onto the library's.
#include <clx/clx.h>

#define KERNEL(F, I)                                                                               \
  kernel void pasted_names(global F *x, global I *n, clx_divisor_##I d, clx_philox g) {            \
    size_t i = get_global_id(0);                                                                   \
    int quo;                                                                                       \
    x[i] = clx_remquo(x[i], x[i + 1], &quo) + clx_normal_##F(g, i);                                \
    n[i] = clx_div(n[i], d) + quo;                                                                 \
  }

KERNEL(float, uint)
