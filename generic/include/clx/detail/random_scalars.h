// Refuses counters and keys that would lose bits on their way into a block function.
#ifndef CLX_DETAIL_RANDOM_SCALARS_H
#define CLX_DETAIL_RANDOM_SCALARS_H

#include <clx/detail/narrowing.h>

#define CLX_REFUSE_BLOCK(reason, name, Counter, Key)                                               \
  CLX_REFUSE(reason) name(Counter, Key), name(Counter, Key, uint);

// Any scalar converts to ulong more readily than it spreads over a vector.
#define CLX_NOT_A_VECTOR                                                                           \
  "a scalar counter or key would lose bits, cut to one word and repeated: write out the vector, "  \
  "as in (uint2)((uint)seed, (uint)(seed >> 32))"

#define CLX_VECTORS_ONLY(name, Counter, Key)                                                       \
  CLX_REFUSE_BLOCK(CLX_NOT_A_VECTOR, name, Counter, ulong)                                         \
  CLX_REFUSE_BLOCK(CLX_NOT_A_VECTOR, name, ulong, Key)                                             \
  CLX_REFUSE_BLOCK(CLX_NOT_A_VECTOR, name, ulong, ulong)

CLX_VECTORS_ONLY(clx_philox4x32, uint4, uint2)
CLX_VECTORS_ONLY(clx_philox4x64, ulong4, ulong2)
CLX_VECTORS_ONLY(clx_threefry2x32, uint2, uint2)
CLX_VECTORS_ONLY(clx_threefry4x32, uint4, uint4)
CLX_VECTORS_ONLY(clx_threefry2x64, ulong2, ulong2)
CLX_VECTORS_ONLY(clx_threefry4x64, ulong4, ulong4)

// Two-word Philox has a key of one word. `f` is the pair of the function and that word's type.
#define CLX_TWO_OF(W) CLX_TWO_OF_EXPANDED(W)
#define CLX_TWO_OF_EXPANDED(W) W##2
#define CLX_COUNTER(f) CLX_TWO_OF(CLX_SECOND f)

#define CLX_KEY_LOSES(f, S)                                                                        \
  CLX_REFUSE_BLOCK("the key would lose bits: cast it if it fits, or choose a longer key with "     \
                   "four-word Philox",                                                             \
                   CLX_FIRST f, CLX_COUNTER(f), S)

#define CLX_KEY_KEEPS(f, S)                                                                        \
  CLX_INLINE CLX_COUNTER(f)                                                                        \
  CLX_FIRST f(CLX_COUNTER(f) clx_counter, S clx_key) CLX_WINS_TIES {                               \
    return CLX_FIRST f(clx_counter, (CLX_SECOND f)clx_key);                                        \
  }                                                                                                \
  CLX_INLINE CLX_COUNTER(f)                                                                        \
  CLX_FIRST f(CLX_COUNTER(f) clx_counter, S clx_key, uint clx_rounds) CLX_WINS_TIES {              \
    return CLX_FIRST f(clx_counter, (CLX_SECOND f)clx_key, clx_rounds);                            \
  }

CLX_INTO_uint(CLX_KEY, (clx_philox2x32, uint))
CLX_INTO_ulong(CLX_KEY, (clx_philox2x64, ulong))

// Beside a scalar counter only a key of the exact type outranks all of those.
#define CLX_SCALAR_COUNTER(name, S) CLX_REFUSE_BLOCK(CLX_NOT_A_VECTOR, name, ulong, S)

CLX_EACH_INTEGER(CLX_SCALAR_COUNTER, clx_philox2x32)
CLX_ANY_FLOATING(CLX_SCALAR_COUNTER, clx_philox2x32)
CLX_EACH_INTEGER(CLX_SCALAR_COUNTER, clx_philox2x64)
CLX_ANY_FLOATING(CLX_SCALAR_COUNTER, clx_philox2x64)

#endif
