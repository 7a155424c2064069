// TensorFlow's stateless draws without XLA. They read the native Philox elements in order.
#ifndef TYPE

#include "compat/tf_and_xla.h"

#include <clx/compat/tf.h>

CLX_EXPORT clx_philox clx_tf_seed(long seed0, long seed1) { return scramble(seed0, seed1); }

#define BODY "compat/tf.cl"
#include "gentype/wide_integers.inc"

#define BODY "compat/tf.cl"
#include "gentype/reals.inc"

#elif !IS_FLOATING

CLX_EXPORT Integer TYPED(clx_tf_uniform_)(clx_philox g, ulong first, Scalar low, Scalar high) {
  return modulo_uniform(RANDOM_WORDS(g, first), low, high);
}

#else

// A double takes its high word first.
CLX_INLINE Real tf_fraction(Unsigned element) {
  return low_fraction(BITS == 64 ? rotate_left(element, BITS / 2) : element);
}

CLX_EXPORT Real TYPED(clx_tf_uniform_)(clx_philox g, ulong first, Scalar low, Scalar high) {
  Real u = tf_fraction(RANDOM_WORDS(g, first));
  return with_zero_added(rounded_product(u, (Real)(high - low)) + low, u, low);
}

CLX_INLINE SineCosine tf_normals(Unsigned radius_element, Unsigned angle_element) {
  const Real least = BY_TYPE(1e-7f, 1e-7);
  Real u = tf_fraction(radius_element), turn = tf_fraction(angle_element);
#if BITS == 32
  // TensorFlow multiplies by 2 pi in double. Two floats give the same angle for all 2^23 fractions.
  // Fast-math would add the two constants first if it could see both products.
  Real correction = rounded_product(turn, (Real)-0x1.777a5cp-23f);
  Real angle = multiply_add(turn, (Real)0x1.921fb6p+2f, correction);
#else
  Real angle = radians_of(turn);
#endif
  return polar(u < least ? least : u, angle);
}

#if WIDTH == 1

CLX_EXPORT Real TYPED(clx_tf_normal_)(clx_philox g, ulong first) {
#if BITS == 32
  ulong words = clx_random_ulong(g, first / 2);
  SineCosine_float pair = tf_normals((uint)words, (uint)(words >> 32));
#else
  Block words = two_ulongs(g, first / 2);
  SineCosine_double pair = tf_normals(words.first, words.second);
#endif
  return first % 2 ? pair.cosine : pair.sine;
}

// Only a draw that starts inside a pair reaches into one more.
CLX_RARE Unsigned TYPED(tf_extra_normal_)(ulong key, ulong low, ulong high, ulong index) {
  return AS(Unsigned, TYPED(clx_tf_normal_)(clx_make_philox(key, low, high), index));
}

#elif WIDTH == 3

CLX_EXPORT Real TYPED(clx_tf_normal_)(clx_philox g, ulong first) {
  PASTE(UnsignedScalar, 4) words = PASTE(WORDS_OF(clx_random_), 4)(g, first & ~1UL);
  HALVED(PASTE(SineCosine_, TYPE)) pairs = tf_normals(words.even, words.odd);
  return first % 2 ? (Real)(pairs.cosine.x, pairs.sine.y, pairs.cosine.y)
                   : (Real)(pairs.sine.x, pairs.cosine.x, pairs.sine.y);
}

#else

CLX_EXPORT Real TYPED(clx_tf_normal_)(clx_philox g, ulong first) {
  Unsigned words = RANDOM_WORDS(g, first & ~1UL);
  Real pairs = in_turn(tf_normals(words.even, words.odd));
  if (first % 2 == 0)
    return pairs;
  UnsignedScalar last =
      PASTE(tf_extra_normal_, TYPE)(g.key, g.counter_low, g.counter_high, first + WIDTH - 1);
  return AS(Real, slide(AS(Unsigned, pairs), last));
}

#endif

#endif
