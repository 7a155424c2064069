/* Prepares XLA shapes and advances generators past them, on hosts and devices alike. The includer
 * declares clx_make_divisor_ulong and clx_advance. */
#ifndef CLX_DETAIL_XLA_MAKE_H
#define CLX_DETAIL_XLA_MAKE_H

#include <clx/detail/random_types.h>
#include <clx/detail/xla_types.h>

/* The axes seen so far. */
typedef struct clx_detail_xla_axes {
  clx_detail_u64 _count;
  clx_detail_u64 _split;
  clx_detail_u64 _inner;
  clx_detail_u32 _negative;
} clx_detail_xla_axes;

#define CLX_XLA_TOO_MANY ((clx_detail_u64)1 << 63)

/* The count sticks at CLX_XLA_TOO_MANY, until an extent of 0 empties the array after all. */
CLX_SHARED_PRIVATE clx_detail_xla_axes clx_detail_xla_add_axis(clx_detail_xla_axes _axes,
                                                               clx_detail_i64 _dim) {
  const clx_detail_u64 _extent = (clx_detail_u64)_dim;
  const int _overflows = _extent != 0 && _axes._count > CLX_XLA_TOO_MANY / _extent;
  const int _splits = _axes._split % 2 == 1 && (_extent % 2 == 0 || _extent > _axes._split);
  _axes._count = _overflows ? CLX_XLA_TOO_MANY : _axes._count * _extent;
  _axes._split = _splits ? _extent : _axes._split;
  _axes._inner = _splits ? 1 : _axes._inner * _extent;
  _axes._negative |= _dim < 0 ? 1U : 0U;
  return _axes;
}

CLX_SHARED_PRIVATE clx_xla_shape clx_detail_xla_shape_of(clx_detail_xla_axes _axes) {
  clx_xla_shape _s CLX_SHARED_BLANK;
  _s.count = _s.pairs = _s.by_quads = 0;
  _s.row = _s.slab = clx_make_divisor_ulong(0);
  _s.valid = _axes._negative == 0 && _axes._count != CLX_XLA_TOO_MANY ? 1U : 0U;
  if (_s.valid == 0 || _axes._count == 0)
    return _s;

  const clx_detail_u64 _row_pairs = (_axes._split + 1) / 2;
  const clx_detail_u64 _slab = _axes._split * _axes._inner;
  _s.count = _axes._count;
  _s.pairs = _axes._count / _axes._split * _row_pairs;
  _s.row = clx_make_divisor_ulong(_axes._inner);
  _s.slab = clx_make_divisor_ulong(_axes._split % 2 == 1 && _slab < _axes._count ? _slab : 0);
  _s.by_quads = _row_pairs % 2 == 0 ? 1U : 0U;
  return _s;
}

/* A scalar counts as the shape [1]. */
#define CLX_DEFINE_MAKE_XLA_SHAPE(name, I, space)                                                  \
  CLX_SHARED_PUBLIC clx_xla_shape name(const space I *_dims, clx_detail_u32 _rank) {               \
    clx_detail_xla_axes _axes = {1, 1, 1, 0};                                                      \
    for (clx_detail_u32 _axis = 0; _axis < _rank; ++_axis)                                         \
      _axes = clx_detail_xla_add_axis(_axes, _dims[_axis]);                                        \
    return clx_detail_xla_shape_of(_axes);                                                         \
  }

#if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_CPP_VERSION__)
CLX_EACH_SPACE(CLX_DEFINE_MAKE_XLA_SHAPE, clx_make_xla_shape, long)
CLX_DEFINE_MAKE_XLA_SHAPE(clx_make_xla_shape, long, __constant)
#else
CLX_DEFINE_MAKE_XLA_SHAPE(clx_make_xla_shape, int64_t, )
#endif

/* Elements of fewer than 32 bits take a word each. */
CLX_SHARED_PUBLIC clx_philox CLX_SHARED_NAME(clx_xla_advance,
                                             _philox)(clx_philox _g, clx_xla_shape _s,
                                                      clx_detail_u32 _element_bits) {
  const clx_detail_u64 _blocks = _element_bits > 32 ? (_s.count + 1) / 2 : (_s.count + 3) / 4;
  return CLX_SHARED_NAME(clx_advance, _philox)(_g, _blocks);
}

CLX_SHARED_PUBLIC clx_threefry CLX_SHARED_NAME(clx_xla_advance,
                                               _threefry)(clx_threefry _g, clx_xla_shape _s,
                                                          clx_detail_u32 _element_bits) {
  return CLX_SHARED_NAME(clx_advance, _threefry)(_g, _element_bits > 32 ? _s.count : _s.pairs);
}

/* Normals draw a uniform for each element of the padded array. */
CLX_SHARED_PUBLIC clx_philox CLX_SHARED_NAME(clx_xla_advance_normal,
                                             _philox)(clx_philox _g, clx_xla_shape _s,
                                                      clx_detail_u32 _element_bits) {
  _s.count = 2 * _s.pairs;
  return CLX_SHARED_NAME(clx_xla_advance, _philox)(_g, _s, _element_bits);
}

CLX_SHARED_PUBLIC clx_threefry CLX_SHARED_NAME(clx_xla_advance_normal,
                                               _threefry)(clx_threefry _g, clx_xla_shape _s,
                                                          clx_detail_u32 _element_bits) {
  _s.count = 2 * _s.pairs;
  return CLX_SHARED_NAME(clx_xla_advance, _threefry)(_g, _s, _element_bits);
}

#endif
