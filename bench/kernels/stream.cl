// Each work-item sums `count` draws of its own stream, as a Monte Carlo kernel would.
#include <clx/random.h>

#ifdef OURS

#define SUM(Sum, draw)                                                                             \
  clx_stream s = clx_make_stream(seed, get_global_id(0), 0);                                       \
  Sum sum = 0;                                                                                     \
  for (uint i = 0; i < count; ++i)                                                                 \
    sum += draw;                                                                                   \
  out[slot()] = sum

kernel void uint_sum(global uint *out, ulong seed, uint count) { SUM(uint, clx_random_uint(&s)); }

kernel void float_sum(global float *out, ulong seed, uint count) {
  SUM(float, clx_uniform_float(&s, 0, 1));
}

#else

#include <Random123/philox.h>

#define SUM(Sum, convert)                                                                          \
  philox4x32_key_t key = {{seed, seed >> 32}};                                                     \
  philox4x32_ctr_t counter = {{0, 0, get_global_id(0), get_global_id(0) >> 32}};                   \
  Sum sum = 0;                                                                                     \
  for (; counter.v[0] < count / 4; ++counter.v[0]) {                                               \
    philox4x32_ctr_t block = philox4x32(counter, key);                                             \
    sum = sum + convert(block.v[0]) + convert(block.v[1]) + convert(block.v[2]) +                  \
          convert(block.v[3]);                                                                     \
  }                                                                                                \
  out[slot()] = sum

static inline float to_unit(uint word) { return (int)(word >> 8) * 0x1p-24f; }

kernel void uint_sum(global uint *out, ulong seed, uint count) { SUM(uint, ); }
kernel void float_sum(global float *out, ulong seed, uint count) { SUM(float, to_unit); }

#endif
