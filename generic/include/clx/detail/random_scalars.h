// Counters, keys and bounds of another type. narrowing.h has the mechanism.
#ifndef CLX_DETAIL_RANDOM_SCALARS_H
#define CLX_DETAIL_RANDOM_SCALARS_H

#include <clx/detail/checks.h>
#include <clx/detail/narrowing.h>

#define CLX_USES_BLOCKS                                                                            \
  (CLX_USES(clx_philox2x32) || CLX_USES(clx_philox4x32) || CLX_USES(clx_philox2x64) ||             \
   CLX_USES(clx_philox4x64) || CLX_USES(clx_threefry2x32) || CLX_USES(clx_threefry4x32) ||         \
   CLX_USES(clx_threefry2x64) || CLX_USES(clx_threefry4x64))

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

#if CLX_USES_BLOCKS
CLX_VECTORS_ONLY(clx_philox4x32, uint4, uint2)
CLX_VECTORS_ONLY(clx_philox4x64, ulong4, ulong2)
CLX_VECTORS_ONLY(clx_threefry2x32, uint2, uint2)
CLX_VECTORS_ONLY(clx_threefry4x32, uint4, uint4)
CLX_VECTORS_ONLY(clx_threefry2x64, ulong2, ulong2)
CLX_VECTORS_ONLY(clx_threefry4x64, ulong4, ulong4)
#endif

// Two-word Philox has a key of one word. `f` is the pair of the function and that word's type.
#define CLX_TWO_OF(W) CLX_TWO_OF_EXPANDED(W)
#define CLX_TWO_OF_EXPANDED(W) W##2
#define CLX_COUNTER(f) CLX_TWO_OF(CLX_SECOND f)

#define CLX_KEY_LOSES(f, S, unused)                                                                \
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

// Beside a scalar counter only a key of the exact type outranks all of those.
#define CLX_SCALAR_COUNTER(name, S) CLX_REFUSE_BLOCK(CLX_NOT_A_VECTOR, name, ulong, S)
#define CLX_FLOATING_COUNTER(name, S, unused) CLX_SCALAR_COUNTER(name, S)

#define CLX_ONE_WORD_KEY(name, Signed)                                                             \
  CLX_KEY_KEEPS((name, u##Signed), Signed)                                                         \
  CLX_ANY_FLOATING(CLX_KEY_LOSES, (name, u##Signed), )                                             \
  CLX_EACH_INTEGER(CLX_SCALAR_COUNTER, name)                                                       \
  CLX_ANY_FLOATING(CLX_FLOATING_COUNTER, name, )

#if CLX_USES(clx_philox2x32) || CLX_USES(clx_philox2x64)
CLX_ONE_WORD_KEY(clx_philox2x32, int)
CLX_ONE_WORD_KEY(clx_philox2x64, long)
CLX_KEY_LOSES((clx_philox2x32, uint), long, )
CLX_KEY_LOSES((clx_philox2x32, uint), ulong, )
#endif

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
#define CLX_TWO_INTEGERS(name, F, unused)                                                          \
  CLX_ONE_FLOATING name(F, ulong), name(ulong, F);                                                 \
  CLX_FLOATING_KEY name(F, F);
#define CLX_THREE_INTEGERS(name, F, unused)                                                        \
  CLX_ONE_FLOATING name(F, ulong, ulong), name(ulong, F, ulong), name(ulong, ulong, F);            \
  CLX_WINS_TIES CLX_FLOATING_KEY name(F, F, ulong), name(F, ulong, F), name(ulong, F, F);          \
  CLX_FLOATING_KEY name(F, F, F);

CLX_ANY_FLOATING(CLX_TWO_INTEGERS, clx_make_threefry, )
CLX_ANY_FLOATING(CLX_THREE_INTEGERS, clx_make_philox, )
CLX_ANY_FLOATING(CLX_THREE_INTEGERS, clx_make_stream, )

#if CLX_HAS_CHECKS
CLX_BEGIN_CHECKS

// A block function's rounds. Its check has to take any counter and key that it refuses itself.
#define CLX_DECLARE_ROUNDS(check, Counter, Key)                                                    \
  CLX_OVERLOAD int check(Counter, Key);                                                            \
  CLX_DECLARE_CHECK(check, (Counter, Key, ), CLX_ANY_COUNT, uint, ())

#if CLX_USES_BLOCKS
CLX_DECLARE_ROUNDS(clx_detail_philox2x32, uint2, uint)
CLX_DECLARE_ROUNDS(clx_detail_philox4x32, uint4, uint2)
CLX_DECLARE_ROUNDS(clx_detail_philox2x64, ulong2, ulong)
CLX_DECLARE_ROUNDS(clx_detail_philox4x64, ulong4, ulong2)
CLX_DECLARE_ROUNDS(clx_detail_threefry2x32, uint2, uint2)
CLX_DECLARE_ROUNDS(clx_detail_threefry4x32, uint4, uint4)
CLX_DECLARE_ROUNDS(clx_detail_threefry2x64, ulong2, ulong2)
CLX_DECLARE_ROUNDS(clx_detail_threefry4x64, ulong4, ulong4)
#endif

// clang-format off
#define clx_philox2x32(...) clx_detail_checked(clx_detail_philox2x32(__VA_ARGS__), clx_philox2x32(__VA_ARGS__))
#define clx_philox4x32(...) clx_detail_checked(clx_detail_philox4x32(__VA_ARGS__), clx_philox4x32(__VA_ARGS__))
#define clx_philox2x64(...) clx_detail_checked(clx_detail_philox2x64(__VA_ARGS__), clx_philox2x64(__VA_ARGS__))
#define clx_philox4x64(...) clx_detail_checked(clx_detail_philox4x64(__VA_ARGS__), clx_philox4x64(__VA_ARGS__))
#define clx_threefry2x32(...) clx_detail_checked(clx_detail_threefry2x32(__VA_ARGS__), clx_threefry2x32(__VA_ARGS__))
#define clx_threefry4x32(...) clx_detail_checked(clx_detail_threefry4x32(__VA_ARGS__), clx_threefry4x32(__VA_ARGS__))
#define clx_threefry2x64(...) clx_detail_checked(clx_detail_threefry2x64(__VA_ARGS__), clx_threefry2x64(__VA_ARGS__))
#define clx_threefry4x64(...) clx_detail_checked(clx_detail_threefry4x64(__VA_ARGS__), clx_threefry4x64(__VA_ARGS__))
// clang-format on

#if CLX_USES(clx_detail_first)
CLX_DECLARE_UNIFORM_CHECKS(clx_philox)
CLX_DECLARE_UNIFORM_CHECKS(clx_threefry)

// A stream has no `first`.
CLX_OVERLOAD int clx_detail_first(int, bool, float, float);
CLX_DECLARE_BOUND_CHECKS(bool)
#endif

// clang-format off
#define clx_uniform_int(...) clx_detail_bounded(clx_uniform_int, clx_detail_kind_int, __VA_ARGS__)
#define clx_uniform_int2(...) clx_detail_bounded(clx_uniform_int2, clx_detail_kind_int, __VA_ARGS__)
#define clx_uniform_int3(...) clx_detail_bounded(clx_uniform_int3, clx_detail_kind_int, __VA_ARGS__)
#define clx_uniform_int4(...) clx_detail_bounded(clx_uniform_int4, clx_detail_kind_int, __VA_ARGS__)
#define clx_uniform_int8(...) clx_detail_bounded(clx_uniform_int8, clx_detail_kind_int, __VA_ARGS__)
#define clx_uniform_int16(...) clx_detail_bounded(clx_uniform_int16, clx_detail_kind_int, __VA_ARGS__)
#define clx_uniform_uint(...) clx_detail_bounded(clx_uniform_uint, clx_detail_kind_uint, __VA_ARGS__)
#define clx_uniform_uint2(...) clx_detail_bounded(clx_uniform_uint2, clx_detail_kind_uint, __VA_ARGS__)
#define clx_uniform_uint3(...) clx_detail_bounded(clx_uniform_uint3, clx_detail_kind_uint, __VA_ARGS__)
#define clx_uniform_uint4(...) clx_detail_bounded(clx_uniform_uint4, clx_detail_kind_uint, __VA_ARGS__)
#define clx_uniform_uint8(...) clx_detail_bounded(clx_uniform_uint8, clx_detail_kind_uint, __VA_ARGS__)
#define clx_uniform_uint16(...) clx_detail_bounded(clx_uniform_uint16, clx_detail_kind_uint, __VA_ARGS__)
#define clx_uniform_long(...) clx_detail_bounded(clx_uniform_long, clx_detail_kind_long, __VA_ARGS__)
#define clx_uniform_long2(...) clx_detail_bounded(clx_uniform_long2, clx_detail_kind_long, __VA_ARGS__)
#define clx_uniform_long3(...) clx_detail_bounded(clx_uniform_long3, clx_detail_kind_long, __VA_ARGS__)
#define clx_uniform_long4(...) clx_detail_bounded(clx_uniform_long4, clx_detail_kind_long, __VA_ARGS__)
#define clx_uniform_long8(...) clx_detail_bounded(clx_uniform_long8, clx_detail_kind_long, __VA_ARGS__)
#define clx_uniform_long16(...) clx_detail_bounded(clx_uniform_long16, clx_detail_kind_long, __VA_ARGS__)
#define clx_uniform_ulong(...) clx_detail_bounded(clx_uniform_ulong, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_uniform_ulong2(...) clx_detail_bounded(clx_uniform_ulong2, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_uniform_ulong3(...) clx_detail_bounded(clx_uniform_ulong3, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_uniform_ulong4(...) clx_detail_bounded(clx_uniform_ulong4, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_uniform_ulong8(...) clx_detail_bounded(clx_uniform_ulong8, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_uniform_ulong16(...) clx_detail_bounded(clx_uniform_ulong16, clx_detail_kind_ulong, __VA_ARGS__)
#define clx_uniform_half(...) clx_detail_bounded(clx_uniform_half, clx_detail_kind_half, __VA_ARGS__)
#define clx_uniform_half2(...) clx_detail_bounded(clx_uniform_half2, clx_detail_kind_half, __VA_ARGS__)
#define clx_uniform_half3(...) clx_detail_bounded(clx_uniform_half3, clx_detail_kind_half, __VA_ARGS__)
#define clx_uniform_half4(...) clx_detail_bounded(clx_uniform_half4, clx_detail_kind_half, __VA_ARGS__)
#define clx_uniform_half8(...) clx_detail_bounded(clx_uniform_half8, clx_detail_kind_half, __VA_ARGS__)
#define clx_uniform_half16(...) clx_detail_bounded(clx_uniform_half16, clx_detail_kind_half, __VA_ARGS__)
#define clx_uniform_float(...) clx_detail_bounded(clx_uniform_float, clx_detail_kind_float, __VA_ARGS__)
#define clx_uniform_float2(...) clx_detail_bounded(clx_uniform_float2, clx_detail_kind_float, __VA_ARGS__)
#define clx_uniform_float3(...) clx_detail_bounded(clx_uniform_float3, clx_detail_kind_float, __VA_ARGS__)
#define clx_uniform_float4(...) clx_detail_bounded(clx_uniform_float4, clx_detail_kind_float, __VA_ARGS__)
#define clx_uniform_float8(...) clx_detail_bounded(clx_uniform_float8, clx_detail_kind_float, __VA_ARGS__)
#define clx_uniform_float16(...) clx_detail_bounded(clx_uniform_float16, clx_detail_kind_float, __VA_ARGS__)
#define clx_uniform_double(...) clx_detail_bounded(clx_uniform_double, clx_detail_kind_double, __VA_ARGS__)
#define clx_uniform_double2(...) clx_detail_bounded(clx_uniform_double2, clx_detail_kind_double, __VA_ARGS__)
#define clx_uniform_double3(...) clx_detail_bounded(clx_uniform_double3, clx_detail_kind_double, __VA_ARGS__)
#define clx_uniform_double4(...) clx_detail_bounded(clx_uniform_double4, clx_detail_kind_double, __VA_ARGS__)
#define clx_uniform_double8(...) clx_detail_bounded(clx_uniform_double8, clx_detail_kind_double, __VA_ARGS__)
#define clx_uniform_double16(...) clx_detail_bounded(clx_uniform_double16, clx_detail_kind_double, __VA_ARGS__)
// clang-format on

CLX_END_CHECKS
#endif

#endif
