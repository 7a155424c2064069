// Whole kernels that draw LANES values at a time. The host defines KERNEL_<name> for the one that
// it wants, and DRAW as random, uniform or normal. draws_random123.cl has their peers.
#include <clx/compat/curand.h>
#include <clx/random.h>

#define FUNCTION JOIN(JOIN(JOIN(clx_, DRAW), _), TN)
#define BOUNDS_random
#define BOUNDS_normal
#define BOUNDS_uniform , 0, 1
#define BOUNDS JOIN(BOUNDS_, DRAW)

#if LANES == 1
#define TOTAL(v) v
#else
#define TOTAL(v) v.x + v.y + v.z + v.w
#endif

#ifdef KERNEL_fill
kernel void fill(global TN *out, clx_philox g) {
  out[slot()] = FUNCTION(g, get_global_id(0) * LANES BOUNDS);
}
#endif

#ifdef KERNEL_dropout
kernel void dropout(global TN *restrict out, global const TN *restrict x, clx_philox g) {
  TN u = FUNCTION(g, get_global_id(0) * LANES BOUNDS);
  out[slot()] = u < 0.75f ? x[slot()] * 1.25f : (TN)0;
}
#endif

#ifdef KERNEL_noise
kernel void noise(global TN *restrict out, global const TN *restrict x, clx_philox g) {
  out[slot()] = x[slot()] + 0.125f * FUNCTION(g, get_global_id(0) * LANES BOUNDS);
}
#endif

#ifdef KERNEL_stream
kernel void stream(global TN *out, clx_philox g) {
  clx_stream s = clx_make_stream(g.key, get_global_id(0), 0);
  out[slot()] = FUNCTION(&s BOUNDS);
}
#endif

#ifdef KERNEL_path
kernel void path(global T *out, clx_philox g, uint steps) {
  clx_stream s = clx_make_stream(g.key, get_global_id(0), 0);
  T x = 0;
  for (uint i = 0; i < steps; i += LANES) {
    TN step = FUNCTION(&s BOUNDS);
    x += TOTAL(step);
  }
  out[slot()] = x;
}
#endif

#ifdef KERNEL_curand
kernel void curand(global TN *out, clx_philox g) {
  clx_curand_state state;
  clx_curand_init(g.key, get_global_id(0), 0, &state);
  out[slot()] = WIDE(JOIN(clx_curand_, DRAW))(&state);
}
#endif

#ifdef KERNEL_curand_path
kernel void curand_path(global T *out, clx_philox g, uint steps) {
  clx_curand_state state;
  clx_curand_init(g.key, get_global_id(0), 0, &state);
  T x = 0;
  for (uint i = 0; i < steps; ++i)
    x += JOIN(clx_curand_, DRAW)(&state);
  out[slot()] = x;
}
#endif
