// Refuses counters and keys that would lose bits on their way into a block function or a generator.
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

#define CLX_KEY_OUTRANKS(f, S) // A key has one size, constant or not.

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

// The constructors take any integer but no floating value. An integer ties between the constructor
// and its refusals, so a twin wins the tie. It calls through a name that was bound before it
// existed.
#define CLX_CONSTRUCTOR_TWIN(R, name, parameters, arguments)                                       \
  CLX_INLINE R clx_detail_##name parameters { return clx_##name arguments; }                       \
  CLX_INLINE R clx_##name parameters CLX_WINS_TIES CLX_WINS_TIES CLX_WINS_TIES {                   \
    return clx_detail_##name arguments;                                                            \
  }

CLX_CONSTRUCTOR_TWIN(clx_threefry, make_threefry, (ulong clx_a, ulong clx_b), (clx_a, clx_b))
CLX_CONSTRUCTOR_TWIN(clx_philox, make_philox, (ulong clx_a, ulong clx_b, ulong clx_c),
                     (clx_a, clx_b, clx_c))
CLX_CONSTRUCTOR_TWIN(clx_stream, make_stream, (ulong clx_a, ulong clx_b, ulong clx_c),
                     (clx_a, clx_b, clx_c))

#define CLX_FLOATING_KEY                                                                           \
  CLX_REFUSE("a floating key or counter would lose bits: convert it to ulong, or pass its bits")

// The longer run of enable_ifs wins a tie, so the overload with the fewest floating parameters
// does.
#define CLX_ONE_FLOATING CLX_WINS_TIES CLX_WINS_TIES CLX_FLOATING_KEY
#define CLX_TWO_INTEGERS(name, F)                                                                  \
  CLX_ONE_FLOATING name(F, ulong), name(ulong, F);                                                 \
  CLX_FLOATING_KEY name(F, F);
#define CLX_THREE_INTEGERS(name, F)                                                                \
  CLX_ONE_FLOATING name(F, ulong, ulong), name(ulong, F, ulong), name(ulong, ulong, F);            \
  CLX_WINS_TIES CLX_FLOATING_KEY name(F, F, ulong), name(F, ulong, F), name(ulong, F, F);          \
  CLX_FLOATING_KEY name(F, F, F);

CLX_ANY_FLOATING(CLX_TWO_INTEGERS, clx_make_threefry)
CLX_ANY_FLOATING(CLX_THREE_INTEGERS, clx_make_philox)
CLX_ANY_FLOATING(CLX_THREE_INTEGERS, clx_make_stream)

#endif
