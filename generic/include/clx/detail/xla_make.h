/* Prepares XLA shapes and advances generators past them, on hosts and devices alike. The includer
 * declares clx_make_divisor_ulong and clx_advance. */
#ifndef CLX_DETAIL_XLA_MAKE_H
#define CLX_DETAIL_XLA_MAKE_H

#include <clx/detail/random_types.h>
#include <clx/detail/xla_types.h>

/* The axes seen so far. */
typedef struct clx_detail_xla_axes {
  clx_detail_u64 count;
  clx_detail_u64 split;
  clx_detail_u64 inner;
  clx_detail_u32 negative;
} clx_detail_xla_axes;

#define CLX_XLA_TOO_MANY ((clx_detail_u64)1 << 63)

/* The count sticks at CLX_XLA_TOO_MANY, until an extent of 0 empties the array after all. */
CLX_SHARED_PRIVATE clx_detail_xla_axes clx_detail_xla_add_axis(clx_detail_xla_axes axes,
                                                               clx_detail_i64 dim) {
  const clx_detail_u64 extent = (clx_detail_u64)dim;
  const int overflows = extent != 0 && axes.count > CLX_XLA_TOO_MANY / extent;
  const int splits = axes.split % 2 == 1 && (extent % 2 == 0 || extent > axes.split);
  axes.count = overflows ? CLX_XLA_TOO_MANY : axes.count * extent;
  axes.split = splits ? extent : axes.split;
  axes.inner = splits ? 1 : axes.inner * extent;
  axes.negative |= dim < 0 ? 1U : 0U;
  return axes;
}

CLX_SHARED_PRIVATE clx_xla_shape clx_detail_xla_shape_of(clx_detail_xla_axes axes) {
  clx_xla_shape s CLX_SHARED_BLANK;
  s.count = s.pairs = s.by_quads = 0;
  s.row = s.slab = clx_make_divisor_ulong(0);
  s.valid = axes.negative == 0 && axes.count != CLX_XLA_TOO_MANY ? 1U : 0U;
  if (s.valid == 0 || axes.count == 0)
    return s;

  const clx_detail_u64 row_pairs = (axes.split + 1) / 2;
  const clx_detail_u64 slab = axes.split * axes.inner;
  s.count = axes.count;
  s.pairs = axes.count / axes.split * row_pairs;
  s.row = clx_make_divisor_ulong(axes.inner);
  s.slab = clx_make_divisor_ulong(axes.split % 2 == 1 && slab < axes.count ? slab : 0);
  s.by_quads = row_pairs % 2 == 0 ? 1U : 0U;
  return s;
}

/* A scalar counts as the shape [1]. */
#define CLX_DEFINE_MAKE_XLA_SHAPE(name, I, space)                                                  \
  CLX_SHARED_PUBLIC clx_xla_shape name(const space I *dims, clx_detail_u32 rank) {                 \
    clx_detail_xla_axes axes = {1, 1, 1, 0};                                                       \
    for (clx_detail_u32 axis = 0; axis < rank; ++axis)                                             \
      axes = clx_detail_xla_add_axis(axes, dims[axis]);                                            \
    return clx_detail_xla_shape_of(axes);                                                          \
  }

#if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_CPP_VERSION__)
CLX_EACH_SPACE(CLX_DEFINE_MAKE_XLA_SHAPE, clx_make_xla_shape, long)
CLX_DEFINE_MAKE_XLA_SHAPE(clx_make_xla_shape, long, __constant)
#else
CLX_DEFINE_MAKE_XLA_SHAPE(clx_make_xla_shape, int64_t, )
#endif

/* Elements of fewer than 32 bits take a word each. */
CLX_SHARED_PUBLIC clx_philox CLX_SHARED_NAME(clx_xla_advance,
                                             _philox)(clx_philox g, clx_xla_shape s,
                                                      clx_detail_u32 element_bits) {
  const clx_detail_u64 blocks = element_bits > 32 ? (s.count + 1) / 2 : (s.count + 3) / 4;
  return CLX_SHARED_NAME(clx_advance, _philox)(g, blocks);
}

CLX_SHARED_PUBLIC clx_threefry CLX_SHARED_NAME(clx_xla_advance,
                                               _threefry)(clx_threefry g, clx_xla_shape s,
                                                          clx_detail_u32 element_bits) {
  return CLX_SHARED_NAME(clx_advance, _threefry)(g, element_bits > 32 ? s.count : s.pairs);
}

/* Normals draw a uniform for each element of the padded array. */
CLX_SHARED_PUBLIC clx_philox CLX_SHARED_NAME(clx_xla_advance_normal,
                                             _philox)(clx_philox g, clx_xla_shape s,
                                                      clx_detail_u32 element_bits) {
  s.count = 2 * s.pairs;
  return CLX_SHARED_NAME(clx_xla_advance, _philox)(g, s, element_bits);
}

CLX_SHARED_PUBLIC clx_threefry CLX_SHARED_NAME(clx_xla_advance_normal,
                                               _threefry)(clx_threefry g, clx_xla_shape s,
                                                          clx_detail_u32 element_bits) {
  s.count = 2 * s.pairs;
  return CLX_SHARED_NAME(clx_xla_advance, _threefry)(g, s, element_bits);
}

#endif
