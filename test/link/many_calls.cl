// A call of each kind of signature: 3-vectors, narrow integers, structs as parameters and results,
// and pointers to each kind of memory.
#include <clx/clx.h>
#include <clx/compat/jax.h>
#include <clx/compat/xla.h>

#define PARAMETERS                                                                                 \
  global ulong4 *out, global const uint4 *in, clx_philox *generator, local int3 *shared
#define ARGUMENTS out, in, generator, shared
#define SAVE(type, value)                                                                          \
  do {                                                                                             \
    const type saved = value;                                                                      \
    *out++ = (ulong4)(convert_ulong3(saved), 0);                                                   \
  } while (0)

static void each_signature(PARAMETERS) {
  const clx_philox g = *generator;
  const uint4 a = in[0], b = in[1];
  const float3 x = as_float3(a), y = as_float3(b);
  int3 quo;
  SAVE(uint3, as_uint3(remquo(x, y, &quo)));
  SAVE(int3, quo);
  SAVE(ulong3, as_ulong3(clx_remquo(convert_double3(a.xyz), convert_double3(b.xyz >> 9), shared)));
  SAVE(int3, *shared);
  SAVE(uint3, as_uint(fmod(a.w % 4 == 0 ? INFINITY : x.x, y.x)));

  SAVE(char3, clx_floordiv(as_char3(a.x), as_char3(b.x)));
  SAVE(short3, clx_floormod((short)a.x, (short)b.x));
  const clx_divisor_long divisor = clx_make_divisor_long(as_int(b.w));
  global long3 *rest = (global long3 *)out++;
  SAVE(long3, clx_divmod(convert_long3(a.xyz) << 30, divisor, rest));

  SAVE(uint3, as_uint3(clx_jax_normal_float3(clx_jax_fold_in(clx_make_jax_key(a.x), a.y), b.x)));
  const long dimensions[] = {5, 7};
  SAVE(uint3, as_uint3(clx_xla_normal_float4(g, clx_make_xla_shape(dimensions, 2), a.x % 32)));
  clx_stream stream = clx_make_stream(a.x, a.y, 0);
  // Only some work-items make this call.
  SAVE(uint3, a.z % 3 == 0 ? clx_random_uint3(&stream) : 1);
  SAVE(uint3, as_uint(clx_uniform_float(&stream, -1, 1)));
}

#define TIMES_8(call) call, call, call, call, call, call, call, call
static void often(PARAMETERS) { TIMES_8(TIMES_8(each_signature(ARGUMENTS))); }
static void very_often(PARAMETERS) { TIMES_8(TIMES_8(often(ARGUMENTS))); }

// With MANY, clx-link counts thousands of each call. Optimising then removes all but the first,
// which spares the runtime their compilation.
kernel void signatures(global ulong4 *out, global const uint4 *in, clx_philox g) {
  local int3 quotients[64];
  local int3 *shared = quotients + get_local_id(0);
  clx_philox *generator = &g;
  out += 13 * get_global_id(0);
  in += 2 * get_global_id(0);
  each_signature(ARGUMENTS);
#ifdef MANY
  int never = 0;
  if (never)
    very_often(ARGUMENTS);
#endif
}
