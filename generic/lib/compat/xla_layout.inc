// Where consecutive elements lie in the padded array, in which rows 2j and 2j+1 are a pair.

#if WIDTH != 3

#define Places WIDE(Places)
typedef struct {
  WIDE(ulong) row, column;
} Places;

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

CLX_INLINE Places WIDE(places_of)(clx_xla_shape s, ulong first) {
  WIDE(uint) lanes = WIDE(lane_numbers_uint)();
  ulong row = clx_div(first, s.row), column = first - row * s.row.value;
  WIDE(ulong) rows_on = CONVERT(WIDE(ulong), laps(column, lanes, s.row));
  Places places = {row + rows_on, column + WIDE(lane_numbers_ulong)() - rows_on * s.row.value};

  // A row of padding follows each slab.
  if (s.slab.value != 0) {
    ulong slab = clx_div(first, s.slab);
    places.row += slab + CONVERT(WIDE(ulong), laps(first - slab * s.slab.value, lanes, s.slab));
  }
  return places;
}

// The indices of the same columns in other rows.
CLX_INLINE WIDE(ulong) index_in(clx_xla_shape s, WIDE(ulong) row, Places places) {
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

#undef Places

#endif
