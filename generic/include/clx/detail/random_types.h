/* The layouts of generators and streams. Users store these bytes, so they never change. */
#ifndef CLX_DETAIL_RANDOM_TYPES_H
#define CLX_DETAIL_RANDOM_TYPES_H

#include <clx/detail/shared.h>

/* Philox4x32-10. Key and counter are cut into 32-bit words, low word first. */
typedef struct clx_philox {
  clx_detail_u64 key;
  clx_detail_u64 counter_low;
  clx_detail_u64 counter_high;
} CLX_SHARED_ALIGNED(8) clx_philox;

/* Threefry2x32-20, likewise. */
typedef struct clx_threefry {
  clx_detail_u64 key;
  clx_detail_u64 counter;
} CLX_SHARED_ALIGNED(8) clx_threefry;

/* A position among the words of clx_make_philox(seed, 0, id). `cache` holds the two blocks whose
 * last word is at position `cached`, or nothing if that is 0. */
typedef struct clx_stream {
  clx_detail_u64 seed;
  clx_detail_u64 id;
  clx_detail_u64 position;
  clx_detail_u64 cached;
  clx_detail_u64 cache[4];
} CLX_SHARED_ALIGNED(8) clx_stream;

#endif
