/* Builds and advances generators, on hosts and devices alike. */
#ifndef CLX_DETAIL_RANDOM_MAKE_H
#define CLX_DETAIL_RANDOM_MAKE_H

#include <clx/detail/random_types.h>

CLX_SHARED_PUBLIC clx_philox clx_make_philox(clx_detail_u64 _key, clx_detail_u64 _counter_low,
                                             clx_detail_u64 _counter_high) {
  const clx_philox _g = {_key, _counter_low, _counter_high};
  return _g;
}

CLX_SHARED_PUBLIC clx_threefry clx_make_threefry(clx_detail_u64 _key, clx_detail_u64 _counter) {
  const clx_threefry _g = {_key, _counter};
  return _g;
}

CLX_SHARED_PUBLIC clx_philox CLX_SHARED_NAME(clx_advance, _philox)(clx_philox _g,
                                                                   clx_detail_u64 _blocks) {
  _g.counter_low += _blocks;
  _g.counter_high += _g.counter_low < _blocks ? 1U : 0U;
  return _g;
}

CLX_SHARED_PUBLIC clx_threefry CLX_SHARED_NAME(clx_advance, _threefry)(clx_threefry _g,
                                                                       clx_detail_u64 _blocks) {
  _g.counter += _blocks;
  return _g;
}

CLX_SHARED_PUBLIC clx_stream clx_make_stream(clx_detail_u64 _seed, clx_detail_u64 _id,
                                             clx_detail_u64 _position) {
  clx_stream _s CLX_SHARED_BLANK;
  _s.seed = _seed;
  _s.id = _id;
  _s.position = _position;
  _s.cached = _s.cache[0] = _s.cache[1] = _s.cache[2] = _s.cache[3] = 0;
  return _s;
}

CLX_SHARED_PUBLIC clx_detail_u64 clx_position(clx_stream _s) { return _s.position; }

#endif
