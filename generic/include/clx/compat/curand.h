// cuRAND's device calls on curandStatePhilox4_32_10_t, with their own arguments. The state may be
// in any address space but constant.
//
//   void clx_curand_init(ulong seed, ulong subsequence, ulong offset, clx_curand_state *state)
//   void clx_curand_skipahead(ulong words, clx_curand_state *state)
//   void clx_curand_skipahead_sequence(ulong subsequences, clx_curand_state *state)
//
// The draws below take only the state. Uniforms lie in (0, 1].
#ifndef CLX_COMPAT_CURAND_H
#define CLX_COMPAT_CURAND_H

#include <clx/detail/hide_macros.h>

#include <clx/detail/curand_types.h>
#include <clx/detail/narrowing.h>

#define CLX_DECLARE_CURAND_INIT(R, name, space)                                                    \
  CLX_DECLARE(R name(ulong, ulong, ulong, space clx_curand_state *))
#define CLX_DECLARE_CURAND_SKIP(R, name, space)                                                    \
  CLX_DECLARE_COUNTED(R, name, CLX_BEFORE, space clx_curand_state *, ulong)
#define CLX_DECLARE_CURAND_DRAW(R, name, space) CLX_DECLARE(R name(space clx_curand_state *))

CLX_EACH_SPACE(CLX_DECLARE_CURAND_INIT, void, clx_curand_init)
CLX_EACH_SPACE(CLX_DECLARE_CURAND_SKIP, void, clx_curand_skipahead)
CLX_EACH_SPACE(CLX_DECLARE_CURAND_SKIP, void, clx_curand_skipahead_sequence)

CLX_EACH_SPACE(CLX_DECLARE_CURAND_DRAW, uint, clx_curand)
CLX_EACH_SPACE(CLX_DECLARE_CURAND_DRAW, uint4, clx_curand4)
CLX_EACH_SPACE(CLX_DECLARE_CURAND_DRAW, float, clx_curand_uniform)
CLX_EACH_SPACE(CLX_DECLARE_CURAND_DRAW, float4, clx_curand_uniform4)
CLX_EACH_SPACE(CLX_DECLARE_CURAND_DRAW, float, clx_curand_normal)
CLX_EACH_SPACE(CLX_DECLARE_CURAND_DRAW, float2, clx_curand_normal2)
CLX_EACH_SPACE(CLX_DECLARE_CURAND_DRAW, float4, clx_curand_normal4)

#if CLX_HAS_DOUBLE
CLX_EACH_SPACE(CLX_DECLARE_CURAND_DRAW, double, clx_curand_uniform_double)
CLX_EACH_SPACE(CLX_DECLARE_CURAND_DRAW, double2, clx_curand_uniform2_double)
CLX_EACH_SPACE(CLX_DECLARE_CURAND_DRAW, double, clx_curand_normal_double)
CLX_EACH_SPACE(CLX_DECLARE_CURAND_DRAW, double2, clx_curand_normal2_double)
#endif

#ifndef CLX_BUILDING_LIBRARY
#include <clx/detail/curand_scalars.h>
#endif

#include <clx/detail/restore_macros.h>

#endif
