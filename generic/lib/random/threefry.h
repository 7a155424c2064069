// Threefry on WORDS words of TYPE (Salmon, Moraes, Dror and Shaw, "Parallel Random Numbers: As Easy
// as 1, 2, 3", SC 2011), for one block in each of WIDTH lanes. All lanes share the key.
//
// To encrypt a counter, fill in a state and call encrypt(begin(state)). Threefry2_uint8 is the
// state of eight Threefry2x32 blocks.
#ifndef CLX_RANDOM_THREEFRY_H
#define CLX_RANDOM_THREEFRY_H

#include "primitives/word.h"

#define FOUR_BYTES(a, b, c, d) (ulong)(a | b << 8 | c << 16 | d << 24)
#define EIGHT_BYTES(a, b, c, d, e, f, g, h) (FOUR_BYTES(a, b, c, d) | FOUR_BYTES(e, f, g, h) << 32)

#define WORDS 2
#define BODY "random/threefry.h"
#include "gentype/words.inc"
#undef WORDS

#define WORDS 4
#define BODY "random/threefry.h"
#include "gentype/words.inc"
#undef WORDS

#elif defined(TYPE)

// Only the cipher of clx_threefry is needed in lanes.
#if WIDTH == 1 || (WORDS == 2 && BITS == 32 && WIDTH != 3)

#define State TYPED(PASTE(PASTE(Threefry, WORDS), _))

// The key and its parity word take turns: k0 is always the next to meet x0. Two-word Threefry
// leaves x2, x3, k2 and k3 unused.
typedef struct {
  Unsigned x0, x1, x2, x3;
  Scalar k0, k1, k2, k3, parity;
} State;

CLX_INLINE State inject_key(State s, uint count) {
  State next = {s.x0 + s.k0, s.x1 + (s.k1 + (WORDS == 2 ? count : 0)),
                s.x2 + s.k2, s.x3 + (s.k3 + count),
                s.k1,        WORDS == 2 ? s.parity : s.k2,
                s.k3,        s.parity,
                s.k0};
  return next;
}

// Takes a state with counter and key in place. The constant is Threefish's, cut to the word.
CLX_INLINE State begin(State s) {
  s.parity = (Scalar)(0x1bd11bdaa9fc1a22 >> (64 - BITS)) ^ s.k0 ^ s.k1 ^ s.k2 ^ s.k3;
  return inject_key(s, 0);
}

CLX_INLINE State apply_round(State s, uint round) {
  // The paper's rotations for each pair of words, a byte a round.
#if WORDS == 2 && BITS == 32
  const ulong first = EIGHT_BYTES(13, 15, 26, 6, 17, 29, 16, 24);
#elif WORDS == 2
  const ulong first = EIGHT_BYTES(16, 42, 12, 31, 16, 32, 24, 21);
#elif BITS == 32
  const ulong first = EIGHT_BYTES(10, 11, 13, 23, 6, 17, 25, 18);
  const ulong second = EIGHT_BYTES(26, 21, 27, 5, 20, 11, 10, 20);
#else
  const ulong first = EIGHT_BYTES(14, 52, 23, 5, 25, 46, 58, 32);
  const ulong second = EIGHT_BYTES(16, 57, 40, 37, 33, 12, 22, 32);
#endif
  uint byte = round % 8 * 8;

#if WORDS == 2
  s.x0 += s.x1;
  s.x1 = rotate_left(s.x1, (uchar)(first >> byte)) ^ s.x0;
#else
  // Odd rounds exchange the partners of x0 and x2.
  bool crossed = round % 2;
  Unsigned a = crossed ? s.x3 : s.x1, b = crossed ? s.x1 : s.x3;
  s.x0 += a;
  s.x2 += b;
  a = rotate_left(a, (uchar)(first >> byte)) ^ s.x0;
  b = rotate_left(b, (uchar)(second >> byte)) ^ s.x2;
  s.x1 = crossed ? b : a;
  s.x3 = crossed ? a : b;
#endif
  if (round % 4 == 3)
    return inject_key(s, round / 4 + 1);
  return s;
}

#define DEFAULT_ROUNDS 20
#include "random/rounds.inc"

#undef State

#endif
#endif
