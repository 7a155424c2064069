// XLA's random numbers, flaws included. G is clx_philox or clx_threefry.
//
//   clx_xla_shape clx_make_xla_shape(const long *dims, uint rank)     see s.valid and s.count
//
// Draws give the row-major elements first ... first+N-1 of an array of that shape.
//   uintN  clx_xla_random_uintN(G g, clx_xla_shape s, ulong first)    and ulongN
//   TN     clx_xla_uniform_TN(G g, clx_xla_shape s, ulong first, T low, T high)
//   FN     clx_xla_normal_FN(G g, clx_xla_shape s, ulong first)
// F is float or double, and T also int, uint, long or ulong.
//
// The state that XLA returns with bits or uniforms of this size, and with normals.
//   G clx_xla_advance(G g, clx_xla_shape s, uint element_bits)
//   G clx_xla_advance_normal(G g, clx_xla_shape s, uint element_bits)
//
//   clx_philox clx_xla_scramble_key(ulong key)                        as ScramblePhiloxKey
#ifndef CLX_COMPAT_XLA_H
#define CLX_COMPAT_XLA_H

#include <clx/detail/hide_macros.h>

#include <clx/detail/compat_draws.h>
#include <clx/detail/xla_types.h>
#include <clx/random.h>

#define CLX_DECLARE_XLA_SHAPE(name, I, space)                                                      \
  CLX_DECLARE_COUNTED(clx_xla_shape, name, CLX_AFTER, const space I *, uint)

CLX_EACH_SPACE(CLX_DECLARE_XLA_SHAPE, clx_make_xla_shape, long)
CLX_DECLARE_XLA_SHAPE(clx_make_xla_shape, long, __constant)

#define CLX_AFTER_SHAPE(G, x) G clx_g, clx_xla_shape clx_s, x
#define CLX_AFTER_SHAPE_PASSED(x) clx_g, clx_s, x

#define CLX_DECLARE_XLA_ADVANCE(name)                                                              \
  CLX_DECLARE_COUNTED(clx_philox, name, CLX_AFTER_SHAPE, clx_philox, uint)                         \
  CLX_DECLARE_COUNTED(clx_threefry, name, CLX_AFTER_SHAPE, clx_threefry, uint)

CLX_DECLARE_XLA_ADVANCE(clx_xla_advance)
CLX_DECLARE_XLA_ADVANCE(clx_xla_advance_normal)
CLX_DECLARE_COUNTED(clx_philox, clx_xla_scramble_key, CLX_ALONE, , ulong)

#define CLX_DECLARE_XLA_DRAW(R, name)                                                              \
  CLX_DECLARE_COUNTED(R, name, CLX_AFTER_SHAPE, clx_philox, ulong)                                 \
  CLX_DECLARE_COUNTED(R, name, CLX_AFTER_SHAPE, clx_threefry, ulong)
#define CLX_DECLARE_XLA_RANDOM(T, N) CLX_DECLARE_XLA_DRAW(T##N, clx_xla_random_##T##N)
#define CLX_DECLARE_XLA_NORMAL(F, N) CLX_DECLARE_XLA_DRAW(F##N, clx_xla_normal_##F##N)
#define CLX_DECLARE_XLA_UNIFORM(T, N)                                                              \
  CLX_DECLARE(T##N clx_xla_uniform_##T##N(clx_philox, clx_xla_shape, ulong, T, T))                 \
  CLX_DECLARE(T##N clx_xla_uniform_##T##N(clx_threefry, clx_xla_shape, ulong, T, T))

CLX_EACH_WORD(CLX_DECLARE_XLA_RANDOM)
CLX_EACH_UNIFORM(CLX_DECLARE_XLA_UNIFORM)
CLX_EACH_REAL(CLX_DECLARE_XLA_NORMAL)

#ifndef CLX_BUILDING_LIBRARY
#include <clx/detail/xla_scalars.h>
#endif

#include <clx/detail/restore_macros.h>

#endif
