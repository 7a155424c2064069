// The ciphers as Random123 offers them: a block from a counter and a key.
#include "random/philox.h"
#include "random/threefry.h"

#include <clx/random.h>

// A vector as a state's fields, and back.
#define UNPACK_2(v) v.x, v.y, 0, 0
#define UNPACK_4(v) v.x, v.y, v.z, v.w
#define PACK_2(s) (s.x0, s.x1)
#define PACK_4(s) (s.x0, s.x1, s.x2, s.x3)

// `start` is the state before the first round, in terms of `counter` and `key`.
#define DEFINE_BLOCK_FUNCTION(name, W, words, Key, start)                                          \
  CLX_EXPORT W##words name(W##words counter, Key key) {                                            \
    __auto_type s = encrypt(start);                                                                \
    return (W##words)PACK_##words(s);                                                              \
  }                                                                                                \
  CLX_EXPORT W##words name(W##words counter, Key key, uint rounds) {                               \
    __auto_type s = encrypt(start, rounds);                                                        \
    return (W##words)PACK_##words(s);                                                              \
  }

#define DEFINE_PHILOX(two_words, four_words, W)                                                    \
  DEFINE_BLOCK_FUNCTION(two_words, W, 2, W, ((Philox2_##W){UNPACK_2(counter), key, 0}))            \
  DEFINE_BLOCK_FUNCTION(four_words, W, 4, W##2, ((Philox4_##W){UNPACK_4(counter), key.x, key.y}))

#define DEFINE_THREEFRY(name, W, words)                                                            \
  DEFINE_BLOCK_FUNCTION(                                                                           \
      name, W, words, W##words,                                                                    \
      begin((Threefry##words##_##W){UNPACK_##words(counter), UNPACK_##words(key), 0}))

DEFINE_PHILOX(clx_philox2x32, clx_philox4x32, uint)
DEFINE_PHILOX(clx_philox2x64, clx_philox4x64, ulong)
DEFINE_THREEFRY(clx_threefry2x32, uint, 2)
DEFINE_THREEFRY(clx_threefry4x32, uint, 4)
DEFINE_THREEFRY(clx_threefry2x64, ulong, 2)
DEFINE_THREEFRY(clx_threefry4x64, ulong, 4)
