// JAX's random numbers on its default Threefry keys, flaws included. K is clx_jax_key, or
// clx_jax_legacy for jax_threefry_partitionable=False.
//
//   clx_jax_key    clx_make_jax_key(long seed)
//   clx_jax_key    clx_jax_fold_in(clx_jax_key k, uint data)
//   clx_jax_key    clx_jax_split(K k, ulong index)
//   clx_jax_legacy clx_make_jax_legacy(clx_jax_key k, ulong count)    count: of the elements drawn
//                                                                     or the keys split
//
// Draws give the row-major elements first ... first+N-1 of an array of any shape.
//   uintN clx_jax_random_uintN(K k, ulong first)                      and ulongN
//   TN    clx_jax_uniform_TN(K k, ulong first, T low, T high)         randint for integers
//   FN    clx_jax_normal_FN(K k, ulong first)
// F is float or double, and T also int, uint, long or ulong.
#ifndef CLX_COMPAT_JAX_H
#define CLX_COMPAT_JAX_H

#include <clx/detail/hide_macros.h>

#include <clx/detail/compat_draws.h>
#include <clx/detail/jax_types.h>

CLX_DECLARE_COUNTED(clx_jax_key, clx_make_jax_key, CLX_ALONE, , long)
CLX_DECLARE_COUNTED(clx_jax_legacy, clx_make_jax_legacy, CLX_AFTER, clx_jax_key, ulong)
CLX_DECLARE_COUNTED(clx_jax_key, clx_jax_fold_in, CLX_AFTER, clx_jax_key, uint)

#define CLX_DECLARE_JAX_DRAW(R, name)                                                              \
  CLX_DECLARE_COUNTED(R, name, CLX_AFTER, clx_jax_key, ulong)                                      \
  CLX_DECLARE_COUNTED(R, name, CLX_AFTER, clx_jax_legacy, ulong)
#define CLX_DECLARE_JAX_RANDOM(T, N) CLX_DECLARE_JAX_DRAW(T##N, clx_jax_random_##T##N)
#define CLX_DECLARE_JAX_NORMAL(F, N) CLX_DECLARE_JAX_DRAW(F##N, clx_jax_normal_##F##N)
#define CLX_DECLARE_JAX_UNIFORM(T, N)                                                              \
  CLX_DECLARE(T##N clx_jax_uniform_##T##N(clx_jax_key, ulong, T, T))                               \
  CLX_DECLARE(T##N clx_jax_uniform_##T##N(clx_jax_legacy, ulong, T, T))

CLX_DECLARE_JAX_DRAW(clx_jax_key, clx_jax_split)
CLX_EACH_WORD(CLX_DECLARE_JAX_RANDOM)
CLX_EACH_UNIFORM(CLX_DECLARE_JAX_UNIFORM)
CLX_EACH_REAL(CLX_DECLARE_JAX_NORMAL)

#ifndef CLX_BUILDING_LIBRARY
#include <clx/detail/jax_scalars.h>
#endif

#include <clx/detail/restore_macros.h>

#endif
