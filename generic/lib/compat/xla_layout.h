// Where XLA's elements lie. <clx/detail/xla_types.h> defines rows, slabs and the padded array, in
// which rows 2j and 2j+1 are a pair.
#ifndef CLX_COMPAT_XLA_LAYOUT_H
#define CLX_COMPAT_XLA_LAYOUT_H

#include "compat/common.h"

#include <clx/compat/xla.h>
#include <clx/divisor.h>

// Whether the layout of the current Generator and TYPE depends on the shape: 32-bit Threefry's
// does.
#define FOLLOWS_SHAPE (BLOCK_BITS + BITS == 64 + 32)

// Some consecutive elements of an array whose rows are one element long.
typedef struct {
  ulong start;      // In the padded array.
  bool is_unbroken; // No padding lies between them.
} Run;

CLX_INLINE Run run_of(clx_xla_shape s, ulong first, uint count) {
  if (s.slab.value == 0)
    return (Run){first, true};
  ulong slabs = clx_div(first, s.slab);
  return (Run){first + slabs, first + count <= (slabs + 1) * s.slab.value};
}

#define BODY "compat/xla_layout.h"
#include "gentype/words.inc"

#elif defined(TYPE) && WIDTH != 3

#if BITS == 64
// The row and column of each lane.
typedef struct {
  WIDE(ulong) row, column;
} WIDE(Places);

// (start + steps) / d, for start < d and steps < 16, in 32-bit lanes. A longer period passes at
// most once, so it counts as 16. Ten bits of the reciprocal then divide any sum below 32 exactly.
CLX_INLINE WIDE(uint) laps(ulong start, WIDE(uint) steps, clx_divisor_ulong d) {
  if (WIDTH == 1)
    return 0;
  ulong left = d.value - start;
  if (d.value >= 16)
    return (steps + (left < 16 ? 16 - (uint)left : 0)) / 16;
  return ((uint)start + steps) * ((uint)clx_div(1024UL, d) + 1) / 1024;
}

CLX_INLINE WIDE(Places) WIDE(places_of)(clx_xla_shape s, ulong first) {
  WIDE(uint) lanes = WIDE(lane_numbers_uint)();
  ulong row = clx_div(first, s.row), column = first - row * s.row.value;
  WIDE(ulong) rows_on = CONVERT(WIDE(ulong), laps(column, lanes, s.row));
  WIDE(Places) places = {row + rows_on,
                         column + WIDE(lane_numbers_ulong)() - rows_on * s.row.value};

  // A row of padding follows each slab.
  if (s.slab.value != 0) {
    ulong slab = clx_div(first, s.slab);
    places.row += slab + CONVERT(WIDE(ulong), laps(first - slab * s.slab.value, lanes, s.slab));
  }
  return places;
}

// The indices of the same columns in other rows.
CLX_INLINE WIDE(ulong) index_in(clx_xla_shape s, WIDE(ulong) row, WIDE(Places) places) {
  return row * s.row.value + places.column;
}

CLX_INLINE WIDE(Threefry2_uint) blocks_at(clx_threefry g, WIDE(ulong) distance) {
  WIDE(Counters) counters = words_of(g.counter + distance);
  return threefry_blocks(g.key, counters.low, counters.high);
}

// Word `which % 2` of each block.
CLX_INLINE WIDE(uint) word_of(WIDE(Threefry2_uint) blocks, WIDE(uint) which) {
  return (which & 1) != 0 ? blocks.x1 : blocks.x0;
}

#if WIDTH > 1
// Consecutive Threefry words as pairs of rows of `length`, a power of two below WIDTH: the first
// words of `length` blocks, then their second words, and so on.
CLX_INLINE WIDE(uint) in_rows(WIDE(uint) words, ulong length) {
#if WIDTH == 2
  (void)length;
  return words;
#else
  return length == WIDTH / 2 ? (WIDE(uint))(words.even, words.odd)
                             : (WIDE(uint))(in_rows(words.lo, length), in_rows(words.hi, length));
#endif
}
#endif
#endif

// Native elements at any indices, from a block for each lane.
CLX_INLINE Unsigned TYPED(gather_)(clx_philox g, WIDE(ulong) index) {
#if WIDTH == 1
  return TYPED(clx_random_)(g, index);
#elif WIDTH == 16
  return (Unsigned)(HALVED(PASTE(gather_, TYPE))(g, index.lo),
                    HALVED(PASTE(gather_, TYPE))(g, index.hi));
#else
  const ulong per_ulong = 64 / BITS;
  WIDE(Philox4_uint) blocks = blocks_at(g, index / (2 * per_ulong));
  const WIDE(ulong) both =
      (index & per_ulong) != 0 ? join(blocks.x2, blocks.x3) : join(blocks.x0, blocks.x1);
  return CONVERT(Unsigned, both >> index % per_ulong * 32);
#endif
}

#if BITS == 64
CLX_INLINE Unsigned TYPED(gather_)(clx_threefry g, WIDE(ulong) index) {
  WIDE(Threefry2_uint) blocks = blocks_at(g, index);
  return join(blocks.x0, blocks.x1);
}
#endif

#endif
