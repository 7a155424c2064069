// TensorFlow's stateless random numbers without XLA, flaws included.
//
//   clx_philox clx_tf_seed(long seed0, long seed1)
//
// Draws give the row-major elements first ... first+N-1 of a tensor of any shape.
//   TN clx_tf_uniform_TN(clx_philox g, ulong first, T low, T high)
//   FN clx_tf_normal_FN(clx_philox g, ulong first)
// F is float or double, and T also int, uint, long or ulong.
#ifndef CLX_COMPAT_TF_H
#define CLX_COMPAT_TF_H

#include <clx/detail/hide_macros.h>

#include <clx/detail/compat_draws.h>
#include <clx/random.h>

CLX_DECLARE(clx_philox clx_tf_seed(long, long))

#define CLX_DECLARE_TF_UNIFORM(T, N)                                                               \
  CLX_DECLARE(T##N clx_tf_uniform_##T##N(clx_philox, ulong, T, T))
#define CLX_DECLARE_TF_NORMAL(F, N)                                                                \
  CLX_DECLARE_COUNTED(F##N, clx_tf_normal_##F##N, CLX_AFTER, clx_philox, ulong)

CLX_EACH_UNIFORM(CLX_DECLARE_TF_UNIFORM)
CLX_EACH_REAL(CLX_DECLARE_TF_NORMAL)

#ifndef CLX_BUILDING_LIBRARY
#include <clx/detail/tf_scalars.h>
#endif

#include <clx/detail/restore_macros.h>

#endif
