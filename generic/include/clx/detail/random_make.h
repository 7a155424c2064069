/* Builds and advances generators, on hosts and devices alike. */
#ifndef CLX_DETAIL_RANDOM_MAKE_H
#define CLX_DETAIL_RANDOM_MAKE_H

#include <clx/detail/random_types.h>

CLX_SHARED_PUBLIC clx_philox clx_make_philox(clx_detail_u64 key, clx_detail_u64 counter_low,
                                             clx_detail_u64 counter_high) {
  const clx_philox g = {key, counter_low, counter_high};
  return g;
}

CLX_SHARED_PUBLIC clx_threefry clx_make_threefry(clx_detail_u64 key, clx_detail_u64 counter) {
  const clx_threefry g = {key, counter};
  return g;
}

CLX_SHARED_PUBLIC clx_philox CLX_SHARED_NAME(clx_advance, _philox)(clx_philox g,
                                                                   clx_detail_u64 blocks) {
  g.counter_low += blocks;
  g.counter_high += g.counter_low < blocks ? 1U : 0U;
  return g;
}

CLX_SHARED_PUBLIC clx_threefry CLX_SHARED_NAME(clx_advance, _threefry)(clx_threefry g,
                                                                       clx_detail_u64 blocks) {
  g.counter += blocks;
  return g;
}

CLX_SHARED_PUBLIC clx_stream clx_make_stream(clx_detail_u64 seed, clx_detail_u64 id,
                                             clx_detail_u64 position) {
  clx_stream s CLX_SHARED_BLANK;
  s.seed = seed;
  s.id = id;
  s.position = position;
  s.cached = s.cache[0] = s.cache[1] = s.cache[2] = s.cache[3] = 0;
  return s;
}

CLX_SHARED_PUBLIC clx_detail_u64 clx_position(clx_stream s) { return s.position; }

#endif
