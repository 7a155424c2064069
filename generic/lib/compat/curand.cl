// cuRAND's Philox device calls. Each is written on a private state, under its name without clx_.
#include "gentype/gentype.h"

#include <clx/compat/curand.h>

#include "compat/polar.h"
#include "random/blocks.h"

#define State __private clx_curand_state *

CLX_INLINE void move_to(State s, clx_philox g) {
  Block block = block_of(g);
  s->generator = g;
  s->block[0] = block.first;
  s->block[1] = block.second;
}

CLX_INLINE void curand_skipahead(ulong words, State s) {
  uint word = s->word + words % 4;
  s->word = word % 4;
  move_to(s, clx_advance(s->generator, words / 4 + word / 4));
}

CLX_INLINE void curand_skipahead_sequence(ulong subsequences, State s) {
  s->generator.counter_high += subsequences;
  move_to(s, s->generator);
}

// The next `count` words, at most four, in the leading places of a block.
CLX_INLINE Block take_words(State s, uint count) {
  ulong a = s->block[0], b = s->block[1];
  uint word = s->word;
  s->word = (word + count) % 4;
  if (count == 4 || word + count >= 4)
    move_to(s, clx_advance(s->generator, 1));

  ulong c = s->block[0];
  if (word & 2)
    a = b, b = c, c = s->block[1];
  return word & 1 ? (Block){join(a >> 32, b), join(b >> 32, c)} : (Block){a, b};
}

CLX_INLINE uint curand(State s) { return take_words(s, 1).first; }

CLX_INLINE uint4 curand4(State s) {
  Block words = take_words(s, 4);
  return (uint4)(words.first, words.first >> 32, words.second, words.second >> 32);
}

#define BODY "compat/curand_conversions.inc"
#include "gentype/reals.inc"

CLX_INLINE float curand_uniform(State s) { return positive_uniform(curand(s)); }
CLX_INLINE float4 curand_uniform4(State s) { return positive_uniform(curand4(s)); }

CLX_INLINE float2 curand_normal2(State s) {
  ulong words = take_words(s, 2).first;
  return in_turn(curand_normals((uint)words, (uint)(words >> 32)));
}

CLX_INLINE float4 curand_normal4(State s) {
  uint4 words = curand4(s);
  return in_turn(curand_normals(words.even, words.odd));
}

// The first of a new pair, or the second that the last call saved.
#define DEFINE_LONE_NORMAL(F, Bits, name, draw_pair)                                               \
  CLX_INLINE F name(State s) {                                                                     \
    s->has_saved_##F ^= 1;                                                                         \
    if (!s->has_saved_##F)                                                                         \
      return AS(F, s->saved_##F);                                                                  \
    F##2 pair = draw_pair(s);                                                                      \
    s->saved_##F = AS(Bits, pair.y);                                                               \
    return pair.x;                                                                                 \
  }

DEFINE_LONE_NORMAL(float, uint, curand_normal, curand_normal2)

// The public calls work on a private copy of a state in any address space.
#define DEFINE_CURAND_INIT(R, name, space)                                                         \
  CLX_EXPORT R name(ulong seed, ulong subsequence, ulong offset, space clx_curand_state *state) {  \
    clx_curand_state copy;                                                                         \
    copy.generator = clx_make_philox(seed, 0, subsequence);                                        \
    copy.saved_double = copy.saved_float = 0;                                                      \
    copy.word = copy.has_saved_double = copy.has_saved_float = 0;                                  \
    curand_skipahead(offset, &copy);                                                               \
    *state = copy;                                                                                 \
  }

#define DEFINE_CURAND_SKIP(R, name, space)                                                         \
  CLX_EXPORT R clx_##name(ulong distance, space clx_curand_state *state) {                         \
    clx_curand_state copy = *state;                                                                \
    name(distance, &copy);                                                                         \
    *state = copy;                                                                                 \
  }

#define DEFINE_CURAND_DRAW(R, name, space)                                                         \
  CLX_EXPORT R clx_##name(space clx_curand_state *state) {                                         \
    clx_curand_state copy = *state;                                                                \
    R value = name(&copy);                                                                         \
    *state = copy;                                                                                 \
    return value;                                                                                  \
  }

CLX_EACH_SPACE(DEFINE_CURAND_INIT, void, clx_curand_init)
CLX_EACH_SPACE(DEFINE_CURAND_SKIP, void, curand_skipahead)
CLX_EACH_SPACE(DEFINE_CURAND_SKIP, void, curand_skipahead_sequence)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, uint, curand)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, uint4, curand4)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, float, curand_uniform)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, float4, curand_uniform4)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, float, curand_normal)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, float2, curand_normal2)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, float4, curand_normal4)

#if CLX_HAS_DOUBLE
BEGIN_DOUBLE

// One word only, unlike the other double draws.
CLX_INLINE double curand_uniform_double(State s) { return to_real((long)curand(s) + 1) * 0x1p-32f; }

CLX_INLINE double2 curand_uniform2_double(State s) {
  Block words = take_words(s, 4);
  return (double2)(positive_uniform(words.first), positive_uniform(words.second));
}

CLX_INLINE double2 curand_normal2_double(State s) {
  Block words = take_words(s, 4);
  return in_turn(curand_normals(words.first, words.second));
}

DEFINE_LONE_NORMAL(double, ulong, curand_normal_double, curand_normal2_double)

CLX_EACH_SPACE(DEFINE_CURAND_DRAW, double, curand_uniform_double)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, double2, curand_uniform2_double)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, double, curand_normal_double)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, double2, curand_normal2_double)

END_OPTIONAL
#endif

#undef State
