// Fills as a Random123 user writes them. The host defines WORDS, the words in a block, SINES,
// which chooses among the runtime's functions, and KERNEL_<name> for the one kernel that it wants.
#include <Random123/philox.h>
#include <Random123/threefry.h>

#if WORDS == 4
typedef philox4x32_ctr_t Block;
#else
typedef threefry2x32_ctr_t Block;
#endif

// This work-item's block. Users do not carry into the upper half of Philox's counter, nor does
// this.
static inline Block own_block(ulong key, ulong low, ulong high) {
  low += get_global_id(0);
#if WORDS == 4
  Block counter = {{low, low >> 32, high, high >> 32}};
  philox4x32_key_t words = {{key, key >> 32}};
  return philox4x32(counter, words);
#else
  Block counter = {{low, low >> 32}};
  threefry2x32_key_t words = {{key, key >> 32}};
  return threefry2x32(counter, words);
#endif
}

#ifdef KERNEL_bits
kernel void bits(global uint *out, ulong key, ulong low, ulong high) {
  Block block = own_block(key, low, high);
#pragma unroll
  for (int i = 0; i < WORDS; ++i)
    out[slot() * WORDS + i] = block.v[i];
}
#endif

#ifdef KERNEL_uniform
kernel void uniform(global float *out, ulong key, ulong low, ulong high) {
  Block block = own_block(key, low, high);
#pragma unroll
  for (int i = 0; i < WORDS; ++i)
    out[slot() * WORDS + i] = (block.v[i] >> 8) * 0x1p-24f;
}
#endif

#ifdef KERNEL_normal
// Element i of the block as a fraction in (0, 1].
static inline T fraction(Block block, int i) {
#if LANES == WORDS
  return block.v[i] * 0x1p-32f + 0x1p-33f;
#else
  return upsample(block.v[2 * i + 1], block.v[2 * i]) * 0x1p-64 + 0x1p-65;
#endif
}

kernel void normal(global T *out, ulong key, ulong low, ulong high) {
  Block block = own_block(key, low, high);
#pragma unroll
  for (int i = 0; i < LANES; i += 2) {
    T radius = sqrt(-2 * log(fraction(block, i)));
    T turn = fraction(block, i + 1);
#if SINES == 0
    T cosine, sine = sincos((T)(2 * M_PI) * turn, &cosine);
#else
    T cosine = cospi(2 * turn), sine = sinpi(2 * turn);
#endif
    out[slot() * LANES + i] = radius * sine;
    out[slot() * LANES + i + 1] = radius * cosine;
  }
}
#endif
