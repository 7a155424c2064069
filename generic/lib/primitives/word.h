// The primitives on vectors of 32- and 64-bit words: rotation, and moves between lanes.
#ifndef CLX_PRIMITIVES_WORD_H
#define CLX_PRIMITIVES_WORD_H

#include "gentype/gentype.h"

#define BODY "primitives/word.h"
#include "gentype/words.inc"

#elif defined(TYPE)

#include "primitives/rotate.inc"

#if WIDTH != 3
// 0, 1, 2, ...
CLX_INLINE Unsigned TYPED(lane_numbers_)(void) {
#if WIDTH == 1
  return 0;
#else
  HALVED(Scalar) low = HALVED(PASTE(lane_numbers_, TYPE))();
  return (Unsigned)(low, low + WIDTH / 2);
#endif
}

// The order of lanes that zip takes: the two middle quarters of every 256 bits change places.
CLX_INLINE Unsigned zip_order(Unsigned v) {
#if WIDTH * BITS < 256
  return v;
#elif WIDTH * BITS == 256
  return AS(Unsigned, AS(ulong4, v).xzyw);
#else
  return (Unsigned)(zip_order(v.lo), zip_order(v.hi));
#endif
}
#endif

#if WIDTH != 1 && WIDTH != 3
// a0, b0, a1, b1, ...
CLX_INLINE Unsigned interleave(HALVED(Scalar) a, HALVED(Scalar) b) {
  Unsigned both = 0;
  both.even = a;
  both.odd = b;
  return both;
}

// interleave for vectors that were computed in zip_order. AVX2 interleaves within each half of a
// register, so this takes one instruction for each 256 bits of the result.
CLX_INLINE Unsigned zip(HALVED(Scalar) a, HALVED(Scalar) b) {
#if WIDTH * BITS <= 256
  return interleave(a, b);
#elif WIDTH * BITS > 512
  return (Unsigned)(zip(a.lo, b.lo), zip(a.hi, b.hi));
#elif BITS == 64
  return __builtin_shufflevector(a, b, 0, 4, 2, 6, 1, 5, 3, 7);
#else
  return __builtin_shufflevector(a, b, 0, 8, 1, 9, 4, 12, 5, 13, 2, 10, 3, 11, 6, 14, 7, 15);
#endif
}

// v1, v2, ..., next.
CLX_INLINE Unsigned slide(Unsigned v, Scalar next) {
#if WIDTH == 2
  return (Unsigned)(v.y, next);
#else
  return (Unsigned)(slide(v.lo, v[WIDTH / 2]), slide(v.hi, next));
#endif
}
#endif

#endif
