// clx_philox2x32 to clx_threefry4x64.
#include "random/ciphers.h"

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

#define DEFINE_BLOCK_FUNCTIONS(W, bits)                                                            \
  DEFINE_BLOCK_FUNCTION(clx_philox2x##bits, W, 2, W, ((Philox2_##W){UNPACK_2(counter), key, 0}))   \
  DEFINE_BLOCK_FUNCTION(clx_philox4x##bits, W, 4, W##2,                                            \
                        ((Philox4_##W){UNPACK_4(counter), key.x, key.y}))                          \
  DEFINE_BLOCK_FUNCTION(clx_threefry2x##bits, W, 2, W##2,                                          \
                        begin((Threefry2_##W){UNPACK_2(counter), UNPACK_2(key), 0}))               \
  DEFINE_BLOCK_FUNCTION(clx_threefry4x##bits, W, 4, W##4,                                          \
                        begin((Threefry4_##W){UNPACK_4(counter), UNPACK_4(key), 0}))

DEFINE_BLOCK_FUNCTIONS(uint, 32)
DEFINE_BLOCK_FUNCTIONS(ulong, 64)
