// clx_normal_FN: the Box-Muller transform. Words 2j and 2j+1 of BITS bits make normals 2j and 2j+1,
// the sine first. A half is the float, rounded.
//
// Each word w stands for the fraction (w + 1/2) / 2^BITS, which is never 0 or 1, and all its bits
// count: that is what carries the tails to 6.76 and 9.49.
#ifndef TYPE

#include "random/draw.h"

#define BODY "random/normal.cl"
#include "gentype/reals.inc"

#define BODY "random/normal.cl"
#include "gentype/half.inc"

#elif !defined(SOURCE)

#if BITS != 16
// (word + 1/2) * unit, exactly.
CLX_INLINE Split midpoint(Unsigned word, Scalar unit) {
  const int spare = BITS - PRECISION;
  Real high = to_real(AS(Signed, word >> spare)) * (unit * (1 << spare));
  return (Split){high, linear(to_real(AS(Signed, word & ((1 << spare) - 1))), unit, unit * 0.5f)};
}

// Of the word's fraction of a turn. Its top three bits are the octant, and complementing the rest
// mirrors an odd octant exactly, so the values next to each axis keep their relative accuracy.
CLX_INLINE SineCosine direction(Unsigned word) {
  Unsigned mirrored = AS(Signed, word << 2) < 0 ? ~word : word;
  SineCosine first_octant = sine_cosine(midpoint(mirrored << 3 >> 3, POWER(2 - BITS)));

  Unsigned gray = word ^ word << 1;
  Mask steep = AS(Signed, gray << 1) < 0;
  return (SineCosine){flip_sign(steep ? first_octant.cosine : first_octant.sine, AS(Signed, word)),
                      flip_sign(steep ? first_octant.sine : first_octant.cosine, AS(Signed, gray))};
}

CLX_INLINE SineCosine box_muller(Unsigned radius_word, Unsigned angle_word) {
  Real radius = square_root(minus_two_log(midpoint(radius_word, POWER(-BITS))));
  SineCosine unit = direction(angle_word);
  return (SineCosine){radius * unit.sine, radius * unit.cosine};
}

// Normals from as many words.
#if WIDTH != 1 && WIDTH != 3
CLX_INLINE Real normals_of(Unsigned words) {
  HALVED(PASTE(SineCosine_, TYPE)) pairs = box_muller(words.even, words.odd);
  return AS(Real, interleave(AS(HALVED(UnsignedScalar), pairs.sine),
                             AS(HALVED(UnsignedScalar), pairs.cosine)));
}
#endif
#endif

#include "random/sources.inc"

// The public bodies differ for speed: each computes only the transforms that it needs.
#elif BITS == 16

CLX_EXPORT Real TYPED(clx_normal_)(SOURCE_PARAMETERS) {
  return to_half(WIDE(clx_normal_float)(SOURCE));
}

#elif defined(Stream)

// A stream starts on a new pair, and drops the second normal of a pair that it only begins.
CLX_EXPORT Real TYPED(clx_normal_)(Stream s) {
#if WIDTH > 1
  return TYPED(clx_normal_)(generator_of(s), 2 * claim(s, 2 * BITS / 32, (WIDTH + 1) / 2));
#elif BITS == 32
  ulong words = clx_random_ulong(s);
  return box_muller((uint)words, (uint)(words >> 32)).sine;
#else
  return clx_normal_double(generator_of(s), 2 * claim(s, 4, 1));
#endif
}

#elif WIDTH == 1

CLX_EXPORT Real TYPED(clx_normal_)(Generator g, ulong first) {
#if BITS == 32
  ulong words = clx_random_ulong(g, first / 2);
  SineCosine_float pair = box_muller((uint)words, (uint)(words >> 32));
#else
  Block words = two_ulongs(g, first / 2);
  SineCosine_double pair = box_muller(words.first, words.second);
#endif
  return first % 2 ? pair.cosine : pair.sine;
}

// Element first + ahead, which may lie beyond 2^64. Four elements are a whole number of blocks.
CLX_RARE Real TYPED(normal_beyond_)(const __private Generator *g, ulong first, uint ahead) {
  return TYPED(clx_normal_)(clx_advance(*g, first / 4 * (4 / PER_BLOCK)), first % 4 + ahead);
}

#elif WIDTH == 3

CLX_EXPORT Real TYPED(clx_normal_)(Generator g, ulong first) {
  PASTE(Scalar, 4) pairs = normals_of(PASTE(WORDS_OF(clx_random_), 4)(g, first & ~1UL));
  return first % 2 ? pairs.yzw : pairs.xyz;
}

#else

CLX_EXPORT Real TYPED(clx_normal_)(Generator g, ulong first) {
  Real pairs = normals_of(RANDOM_WORDS(g, first & ~1UL));
  if (first % 2 == 0)
    return pairs;
  const Generator copy = g; // Only this branch needs it in memory.
  Scalar last = PASTE(normal_beyond_, TYPE)(&copy, first, WIDTH - 1);
  return AS(Real, slide(AS(Unsigned, pairs), AS(UnsignedScalar, last)));
}

#endif
