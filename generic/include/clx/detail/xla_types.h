/* The layout of a prepared XLA shape. Users store these bytes, so they never change.
 *
 * XLA views an array as [outer, split, inner] about its split axis: the first of even extent or, if
 * there is none, the first of greatest extent. It pairs neighbours along that axis, whose extent it
 * pads to an even number. A row is `inner` elements, and a slab is `split` rows. */
#ifndef CLX_DETAIL_XLA_TYPES_H
#define CLX_DETAIL_XLA_TYPES_H

#include <clx/detail/divisor_types.h>
#include <clx/detail/shared.h>

/* An invalid shape is all zeros, and so is an empty one but for `valid`. */
typedef struct clx_xla_shape {
  clx_detail_u64 count;    /* Of elements. */
  clx_detail_u64 pairs;    /* Of elements, with the padding. */
  clx_divisor_ulong row;   /* The length of a row. */
  clx_divisor_ulong slab;  /* The length of a slab, or 0 if no padding lies between slabs. */
  clx_detail_u32 valid;    /* 0 if an extent is negative or the count is 2^63 or more, else 1. */
  clx_detail_u32 by_quads; /* 1 if the padded split extent is a multiple of four, else 0. */
} CLX_SHARED_ALIGNED(8) clx_xla_shape;

#endif
