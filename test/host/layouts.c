/* Each struct's size, alignment and offsets, as C, C++ or OpenCL C. This needs no C library, so it
 * compiles for i386 on any x86 machine. */
#ifdef __OPENCL_C_VERSION__
#include <clx/clx.h>
#include <clx/compat/curand.h>
#include <clx/compat/jax.h>
#include <clx/compat/xla.h>
#else
#include <clx/host.h>
#endif

/* C99 has no static assertion, and no alignof. */
#define REQUIRE(claim) extern void holds(char(*)[(claim) ? 1 : -1])

#define STRUCT(name, size, alignment)                                                              \
  struct holds_##name {                                                                            \
    char before;                                                                                   \
    name member;                                                                                   \
  };                                                                                               \
  REQUIRE(sizeof(name) == (size) && __builtin_offsetof(struct holds_##name, member) == (alignment))

#define AT(name, member, offset) REQUIRE(__builtin_offsetof(name, member) == (offset))

#define DIVISOR(I, bytes, third)                                                                   \
  STRUCT(clx_divisor_##I, 4 * (bytes), bytes);                                                     \
  AT(clx_divisor_##I, multiplier, bytes);                                                          \
  AT(clx_divisor_##I, third, 2 * (bytes));                                                         \
  AT(clx_divisor_##I, shift, 3 * (bytes))

DIVISOR(char, 1, sign);
DIVISOR(uchar, 1, addend);
DIVISOR(short, 2, sign);
DIVISOR(ushort, 2, addend);
DIVISOR(int, 4, sign);
DIVISOR(uint, 4, addend);
DIVISOR(long, 8, sign);
DIVISOR(ulong, 8, addend);

STRUCT(clx_index_divisor, 12, 4);
AT(clx_index_divisor, magic, 4);
AT(clx_index_divisor, shift, 8);

STRUCT(clx_philox, 24, 8);
AT(clx_philox, counter_low, 8);
AT(clx_philox, counter_high, 16);

STRUCT(clx_threefry, 16, 8);
AT(clx_threefry, counter, 8);

STRUCT(clx_stream, 64, 8);
AT(clx_stream, id, 8);
AT(clx_stream, position, 16);
AT(clx_stream, cached, 24);
AT(clx_stream, cache, 32);

STRUCT(clx_xla_shape, 88, 8);
AT(clx_xla_shape, pairs, 8);
AT(clx_xla_shape, row, 16);
AT(clx_xla_shape, slab, 48);
AT(clx_xla_shape, valid, 80);
AT(clx_xla_shape, by_quads, 84);

STRUCT(clx_jax_key, 8, 4);
AT(clx_jax_key, k1, 4);

STRUCT(clx_jax_legacy, 16, 8);
AT(clx_jax_legacy, count, 8);

STRUCT(clx_curand_state, 64, 8);
AT(clx_curand_state, block, 24);
AT(clx_curand_state, saved_double, 40);
AT(clx_curand_state, saved_float, 48);
AT(clx_curand_state, word, 52);
AT(clx_curand_state, has_saved_double, 56);
AT(clx_curand_state, has_saved_float, 60);
