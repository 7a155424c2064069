// cuRAND's Philox device calls. Each is written on a private state, under its name without clx_.
// The second part of the file has the conversions of words.
#ifndef TYPE

#include "compat/common.h"

#include <clx/compat/curand.h>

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

#define BODY "compat/curand.cl"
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

#define DEFINE_CURAND_SKIP(name, call, space)                                                      \
  CLX_EXPORT void name(ulong distance, space clx_curand_state *state) {                            \
    clx_curand_state copy = *state;                                                                \
    call(distance, &copy);                                                                         \
    *state = copy;                                                                                 \
  }

#define DEFINE_CURAND_DRAW(name, call, space)                                                      \
  CLX_EXPORT __typeof__(call(0)) name(space clx_curand_state *state) {                             \
    clx_curand_state copy = *state;                                                                \
    __auto_type value = call(&copy);                                                               \
    *state = copy;                                                                                 \
    return value;                                                                                  \
  }

CLX_EACH_SPACE(DEFINE_CURAND_INIT, void, clx_curand_init)
CLX_EACH_SPACE(DEFINE_CURAND_SKIP, clx_curand_skipahead, curand_skipahead)
CLX_EACH_SPACE(DEFINE_CURAND_SKIP, clx_curand_skipahead_sequence, curand_skipahead_sequence)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, clx_curand, curand)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, clx_curand4, curand4)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, clx_curand_uniform, curand_uniform)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, clx_curand_uniform4, curand_uniform4)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, clx_curand_normal, curand_normal)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, clx_curand_normal2, curand_normal2)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, clx_curand_normal4, curand_normal4)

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

CLX_EACH_SPACE(DEFINE_CURAND_DRAW, clx_curand_uniform_double, curand_uniform_double)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, clx_curand_uniform2_double, curand_uniform2_double)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, clx_curand_normal_double, curand_normal_double)
CLX_EACH_SPACE(DEFINE_CURAND_DRAW, clx_curand_normal2_double, curand_normal2_double)

END_OPTIONAL
#endif

#undef State

#elif WIDTH <= 4

// (n + 1/2) * unit, rounded as by cuRAND's one fma. For float, n is the word, itself rounded. For
// double it is 53 bits of two words, which overlap.
CLX_INLINE Real curand_midpoint(Unsigned words, Scalar unit) {
#if BITS == 32
  Real n = multiply_add(to_real(AS(Signed, words >> 16)), (Real)65536,
                        to_real(AS(Signed, words & 0xffff)));
#else
  Real n = to_real(AS(Signed, (words & LOW_HALF) ^ words >> 32 << 21));
#endif
  return multiply_add(n, (Real)unit, (Real)(unit * 0.5f));
}

// In (0, 1].
CLX_INLINE Real positive_uniform(Unsigned words) {
  return curand_midpoint(words, POWER(BITS == 32 ? -32 : -53));
}

CLX_INLINE SineCosine curand_normals(Unsigned radius_words, Unsigned angle_words) {
#if BITS == 32
  Real angle = curand_midpoint(angle_words, 0x1.921fb6p-30f); // 2 pi / 2^32
#else
  Real angle = radians_of(positive_uniform(angle_words));
#endif
  return polar(positive_uniform(radius_words), angle);
}

#endif
