// JAX's keys and draws, in its partitionable and its legacy mode. JAX spends a Threefry block on
// each element, and puts every high word first.
#ifndef TYPE

#include "compat/common.h"

#include <clx/compat/jax.h>
#include <clx/divisor.h>

#include <clx/detail/jax_make.h>

#define Blocks WIDE(Threefry2_uint)
#define JAX_WORDS WIDE(WORDS_OF(clx_jax_random_))

#define WORDS_ALONE
#define BODY "compat/jax.cl"
#include "gentype/ulong.inc"
#undef WORDS_ALONE

CLX_EXPORT clx_jax_key clx_jax_split(clx_jax_key k, ulong index) {
  Threefry2_uint block = jax_blocks(k, index);
  return (clx_jax_key){block.x0, block.x1};
}

CLX_EXPORT clx_jax_key clx_jax_split(clx_jax_legacy k, ulong index) {
  k.count *= 2;
  return (clx_jax_key){clx_jax_random_uint(k, 2 * index), clx_jax_random_uint(k, 2 * index + 1)};
}

CLX_EXPORT clx_jax_key clx_jax_fold_in(clx_jax_key k, uint data) { return clx_jax_split(k, data); }

// One of the two keys that randint splits its own into, for as many elements.
CLX_INLINE clx_jax_key randint_key(clx_jax_key k, uint which) { return clx_jax_split(k, which); }

CLX_INLINE clx_jax_legacy randint_key(clx_jax_legacy k, uint which) {
  return clx_make_jax_legacy(clx_jax_split(clx_make_jax_legacy(k.key, 2), which), k.count);
}

#define BODY "compat/jax.cl"
#include "gentype/wide_integers.inc"

#define BODY "compat/jax.cl"
#include "gentype/reals.inc"

#elif defined(WORDS_ALONE) && WIDTH != 3

CLX_INLINE Blocks jax_encrypt(clx_jax_key k, WIDE(uint) a, WIDE(uint) b) {
  return threefry_blocks(join(k.k0, k.k1), a, b);
}

// In the partitionable mode the counter is the element's index.
CLX_INLINE Blocks WIDE(jax_blocks)(clx_jax_key k, ulong first) {
  WIDE(Counters) index = WIDE(count_from)(first);
  return jax_encrypt(k, index.high, index.low);
}

CLX_EXPORT WIDE(uint) WIDE(clx_jax_random_uint)(clx_jax_key k, ulong first) {
  Blocks blocks = WIDE(jax_blocks)(k, first);
  return blocks.x0 ^ blocks.x1;
}

CLX_EXPORT WIDE(ulong) WIDE(clx_jax_random_ulong)(clx_jax_key k, ulong first) {
  Blocks blocks = WIDE(jax_blocks)(k, first);
  return join(blocks.x1, blocks.x0);
}

// The legacy mode cuts the list 0, 1, ... of all the words' indices in two, pads it with a 0, and
// encrypts the two parts side by side.
CLX_EXPORT WIDE(uint) WIDE(clx_jax_random_uint)(clx_jax_legacy k, ulong first) {
  uint middle = (k.count + 1) / 2;
  WIDE(uint) index = (uint)first + WIDE(lane_numbers_uint)();
  WIDE(uint) a = index < middle ? index : index - middle, b = a + middle;
  Blocks blocks = jax_encrypt(k.key, a, b == (uint)k.count ? (WIDE(uint))0 : b);
  return index < middle ? blocks.x0 : blocks.x1;
}

CLX_EXPORT WIDE(ulong) WIDE(clx_jax_random_ulong)(clx_jax_legacy k, ulong first) {
  WIDE(uint) index = (uint)first + WIDE(lane_numbers_uint)();
  Blocks blocks = jax_encrypt(k.key, index, index + (uint)k.count);
  return join(blocks.x1, blocks.x0);
}

#elif defined(WORDS_ALONE)

#define DEFINE_TRIPLE(T, Key)                                                                      \
  CLX_EXPORT T##3 clx_jax_random_##T##3(Key k, ulong first) {                                      \
    return clx_jax_random_##T##4(k, first).xyz;                                                    \
  }

DEFINE_TRIPLE(uint, clx_jax_key)
DEFINE_TRIPLE(ulong, clx_jax_key)
DEFINE_TRIPLE(uint, clx_jax_legacy)
DEFINE_TRIPLE(ulong, clx_jax_legacy)

#elif !defined(Key)

#if IS_FLOATING
#include "compat/jax_inverse_erf.inc"
#endif

#define Key clx_jax_key
#include BODY
#undef Key

#define Key clx_jax_legacy
#include BODY
#undef Key

#elif !IS_FLOATING

// randint means to reduce two words as one number, with `weight` for 2^BITS % span. That square
// wraps to 0 for a span above 2^(BITS/2), and then the upper word drops out.
CLX_EXPORT Integer TYPED(clx_jax_uniform_)(Key k, ulong first, Scalar low, Scalar high) {
  UnsignedScalar length = low < high ? (UnsignedScalar)high - (UnsignedScalar)low : 1;
  PASTE(clx_divisor_, UnsignedScalar) span = PASTE(clx_make_divisor_, UnsignedScalar)(length);
  UnsignedScalar root = clx_mod((UnsignedScalar)1 << BITS / 2, span);
  UnsignedScalar weight = clx_mod(root * root, span);

  // Horner's rule, from the upper word unless it has no weight.
  Unsigned offset = 0;
#pragma nounroll
  for (uint which = weight == 0 ? 1 : 0; which < 2; ++which) {
    Unsigned word = JAX_WORDS(randint_key(k, which), first);
    offset = offset * weight + clx_mod(word, span);
  }
  return AS(Integer, clx_mod(offset, span) + (UnsignedScalar)low);
}

#else

CLX_EXPORT Real TYPED(clx_jax_uniform_)(Key k, ulong first, Scalar low, Scalar high) {
  Real x = fused_uniform(JAX_WORDS(k, first), low, high);
  return x < low ? (Real)low : x;
}

// sqrt(2) erfinv(x), for x uniform from the value after -1 on. Forming x is exact.
CLX_EXPORT Real TYPED(clx_jax_normal_)(Key k, ulong first) {
  Real x = multiply_add(top_fraction(JAX_WORDS(k, first)), (Real)2, (Real)(POWER(-PRECISION) - 1));
  return inverse_erf(x) * BY_TYPE(0x1.6a09e6p+0f, 0x1.6a09e667f3bcdp+0);
}

#endif
