// The kernels of draws.cl as a Random123 user writes them: in scalars, which a CPU runtime runs in
// vector lanes, and using all four words of a block where the launch allows. For normals the host
// also defines SINES, which chooses among the runtime's functions.
#include <Random123/philox.h>

typedef struct {
  ulong key, low, high;
} Generator;

static inline philox4x32_ctr_t block_at(ulong key, ulong low, ulong high) {
  philox4x32_ctr_t counter = {{low, low >> 32, high, high >> 32}};
  philox4x32_key_t words = {{key, key >> 32}};
  return philox4x32(counter, words);
}

static inline float midpoint(uint word) { return fma((float)word, 0x1p-32f, 0x1p-33f); }

typedef struct {
  T even, odd;
} Pair;

static inline Pair random_pair(uint a, uint b) { return (Pair){a, b}; }

static inline Pair uniform_pair(uint a, uint b) {
#if defined(KERNEL_curand) || defined(KERNEL_curand_path)
  return (Pair){midpoint(a), midpoint(b)};
#else
  return (Pair){(int)(a >> 8) * 0x1p-24f, (int)(b >> 8) * 0x1p-24f};
#endif
}

static inline Pair normal_pair(uint a, uint b) {
  float radius = sqrt(-2 * log(midpoint(a))), turn = midpoint(b);
#if SINES == 0
  float cosine, sine = sincos(2 * M_PI_F * turn, &cosine);
#else
  float cosine = cospi(2 * turn), sine = sinpi(2 * turn);
#endif
  return (Pair){radius * sine, radius * cosine};
}

#define PAIR JOIN(DRAW, _pair)

// Runs USE(lane, value) on the LANES elements from `first` on.
#if LANES == 4
#define EACH_LANE(key, low, high, first, USE)                                                      \
  philox4x32_ctr_t block = block_at(key, low + first / 4, high);                                   \
  Pair front = PAIR(block.v[0], block.v[1]), back = PAIR(block.v[2], block.v[3]);                  \
  USE(0, front.even), USE(1, front.odd), USE(2, back.even), USE(3, back.odd)
#else
#define EACH_LANE(key, low, high, first, USE)                                                      \
  philox4x32_ctr_t block = block_at(key, low + first / 4, high);                                   \
  Pair pair = PAIR(first & 2 ? block.v[2] : block.v[0], first & 2 ? block.v[3] : block.v[1]);      \
  USE(0, (first & 1 ? pair.odd : pair.even))
#endif

#define AT(array, lane) array[slot() * LANES + lane]
#define STORE(lane, value) AT(out, lane) = value
#define FIRST (get_global_id(0) * LANES)

#ifdef KERNEL_fill
kernel void fill(global T *out, Generator g) { EACH_LANE(g.key, g.low, g.high, FIRST, STORE); }
#endif

#ifdef KERNEL_dropout
#define DROP(lane, u) AT(out, lane) = u < 0.75f ? AT(x, lane) * 1.25f : 0
kernel void dropout(global T *restrict out, global const T *restrict x, Generator g) {
  EACH_LANE(g.key, g.low, g.high, FIRST, DROP);
}
#endif

#ifdef KERNEL_noise
#define PERTURB(lane, z) AT(out, lane) = AT(x, lane) + 0.125f * z
kernel void noise(global T *restrict out, global const T *restrict x, Generator g) {
  EACH_LANE(g.key, g.low, g.high, FIRST, PERTURB);
}
#endif

#if defined(KERNEL_stream) || defined(KERNEL_curand)
kernel void NAME(global T *out, Generator g) { EACH_LANE(g.key, 0, get_global_id(0), 0, STORE); }
#endif

#if defined(KERNEL_path) || defined(KERNEL_curand_path)
kernel void NAME(global T *out, Generator g, uint steps) {
  T x = 0;
  for (uint i = 0; i < steps / STEPS_A_BLOCK; ++i) {
    philox4x32_ctr_t block = block_at(g.key, i, get_global_id(0));
    Pair front = PAIR(block.v[0], block.v[1]), back = PAIR(block.v[2], block.v[3]);
#if STEPS_A_BLOCK == 2 // A stream's scalar normal drops its cosine.
    x = x + front.even + back.even;
#elif LANES == 1
    x = x + front.even + front.odd + back.even + back.odd;
#else
    x += front.even + front.odd + back.even + back.odd;
#endif
  }
  out[slot()] = x;
}
#endif
