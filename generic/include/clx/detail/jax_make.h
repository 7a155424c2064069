/* Builds JAX keys, on hosts and devices alike. */
#ifndef CLX_DETAIL_JAX_MAKE_H
#define CLX_DETAIL_JAX_MAKE_H

#include <clx/detail/jax_types.h>

CLX_SHARED_PUBLIC clx_jax_key clx_make_jax_key(clx_detail_i64 _seed) {
  const clx_jax_key _k = {(clx_detail_u32)((clx_detail_u64)_seed >> 32), (clx_detail_u32)_seed};
  return _k;
}

CLX_SHARED_PUBLIC clx_jax_legacy clx_make_jax_legacy(clx_jax_key _k, clx_detail_u64 _count) {
  const clx_jax_legacy _legacy = {_k, _count};
  return _legacy;
}

#endif
