/* The layout of a cuRAND state. Users store these bytes, so they never change. */
#ifndef CLX_DETAIL_CURAND_TYPES_H
#define CLX_DETAIL_CURAND_TYPES_H

#include <clx/detail/random_types.h>
#include <clx/detail/shared.h>

/* The next draw starts at word `word` of the generator's first block, which `block` holds. The
 * saved normals are bit patterns, so a device without double can hold a state. */
typedef struct clx_curand_state {
  clx_philox generator;
  clx_detail_u64 block[2];
  clx_detail_u64 saved_double;
  clx_detail_u32 saved_float;
  clx_detail_u32 word;
  clx_detail_u32 has_saved_double;
  clx_detail_u32 has_saved_float;
} CLX_SHARED_ALIGNED(8) clx_curand_state;

#endif
