#include <clx/compat/curand.h>
#include <clx/compat/jax.h>
#include <clx/compat/tf.h>
#include <clx/compat/xla.h>

// The host defines State, DRAW as random, uniform or normal, and KERNEL_<name> for the one kernel
// that it wants.
#define FUNCTION(framework) JOIN(JOIN(JOIN(clx_##framework##_, DRAW), _), TN)
#define BOUNDS_random
#define BOUNDS_normal
#define BOUNDS_uniform , 0, 1
#define BOUNDS JOIN(BOUNDS_, DRAW)

#ifdef KERNEL_xla
kernel void xla(global TN *out, State g, clx_xla_shape s) {
  out[slot()] = FUNCTION(xla)(g, s, get_global_id(0) * LANES BOUNDS);
}
#endif

#ifdef KERNEL_tf
kernel void tf(global TN *out, State g) {
  out[slot()] = FUNCTION(tf)(g, get_global_id(0) * LANES BOUNDS);
}
#endif

#ifdef KERNEL_jax
kernel void jax(global TN *out, State k) {
  out[slot()] = FUNCTION(jax)(k, get_global_id(0) * LANES BOUNDS);
}
#endif

#ifdef KERNEL_curand
#define CURAND_random clx_curand4
#define CURAND_normal clx_curand_normal4

// Each work-item starts a state at its own offset, and draws four at a time.
kernel void curand(global JOIN(T, 4) * out, State g) {
  clx_curand_state state;
  clx_curand_init(g.key, 0, get_global_id(0) * LANES, &state);
  for (uint i = 0; i < LANES / 4; ++i)
    out[slot() * (LANES / 4) + i] = JOIN(CURAND_, DRAW)(&state);
}
#endif
