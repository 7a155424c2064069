// JAX's keys and draws, in its partitionable and its legacy mode.
#include "gentype/gentype.h"

#include <clx/compat/jax.h>
#include <clx/divisor.h>

#include <clx/detail/jax_make.h>

#include "compat/counters.h"
#include "compat/fractions.h"
#include "random/blocks.h"
#include "random/elementary.h"

#define BODY "compat/jax_bits.inc"
#include "gentype/ulong.inc"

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

#define DRAW "compat/jax_integer.inc"
#define BODY "compat/jax_modes.inc"
#include "gentype/wide_integers.inc"
#undef DRAW

#define BODY "compat/inverse_erf.inc"
#include "gentype/reals.inc"

#define DRAW "compat/jax_real.inc"
#define BODY "compat/jax_modes.inc"
#include "gentype/reals.inc"
#undef DRAW
