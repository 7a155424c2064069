/* Builds JAX keys, on hosts and devices alike. */
#ifndef CLX_DETAIL_JAX_MAKE_H
#define CLX_DETAIL_JAX_MAKE_H

#include <clx/detail/jax_types.h>

CLX_SHARED_PUBLIC clx_jax_key clx_make_jax_key(clx_detail_i64 seed) {
  const clx_jax_key k = {(clx_detail_u32)((clx_detail_u64)seed >> 32), (clx_detail_u32)seed};
  return k;
}

CLX_SHARED_PUBLIC clx_jax_legacy clx_make_jax_legacy(clx_jax_key k, clx_detail_u64 count) {
  const clx_jax_legacy legacy = {k, count};
  return legacy;
}

#endif
