/* The layouts of JAX keys. Users store these bytes, so they never change. */
#ifndef CLX_DETAIL_JAX_TYPES_H
#define CLX_DETAIL_JAX_TYPES_H

#include <clx/detail/shared.h>

/* The two words of jax.random.key_data, in that order. */
typedef struct clx_jax_key {
  clx_detail_u32 k0;
  clx_detail_u32 k1;
} clx_jax_key;

/* A key in the non-partitionable mode, for `count` elements or keys. */
typedef struct clx_jax_legacy {
  clx_jax_key key;
  clx_detail_u64 count;
} CLX_SHARED_ALIGNED(8) clx_jax_legacy;

#endif
