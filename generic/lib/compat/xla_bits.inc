// Only 32-bit Threefry depends on the shape: the two words of a block go to the same column of a
// pair of rows. The other layouts are the native ones.

#if !FOLLOWS_SHAPE

CLX_EXPORT Unsigned TYPED(clx_xla_random_)(Generator g, clx_xla_shape s, ulong first) {
  (void)s;
  return TYPED(clx_random_)(g, first);
}

#elif WIDTH != 3

#define Slots WIDE(Slots)

// For each lane, the counter of its block and a number whose parity chooses the word.
typedef struct {
  WIDE(Counters) counters;
  WIDE(uint) row;
} Slots;

CLX_INLINE Slots WIDE(any_slots)(Generator g, clx_xla_shape s, ulong first) {
  WIDE(Places) places = WIDE(places_of)(s, first);
  return (Slots){words_of(g.counter + index_in(s, places.row / 2, places)),
                 CONVERT(WIDE(uint), places.row)};
}

#if WIDTH > 1

// The lanes lie in at most two long rows, and within each their counters are consecutive.
CLX_INLINE Slots WIDE(slots_in_long_rows)(Generator g, clx_xla_shape s, ulong first) {
  Places head = places_of(s, first), tail = places_of(s, first + (WIDTH - 1));
  WIDE(Counters) early = WIDE(count_from)(g.counter + index_in(s, head.row / 2, head));
  WIDE(Counters) late = WIDE(count_from)(g.counter + index_in(s, tail.row / 2, tail) - (WIDTH - 1));

  int early_lanes = head.row == tail.row ? WIDTH : s.row.value - head.column;
  Mask is_early = AS(Signed, WIDE(lane_numbers_uint)()) < early_lanes;
  return (Slots){{is_early ? early.low : late.low, is_early ? early.high : late.high},
                 is_early ? (Unsigned)(uint)head.row : (Unsigned)(uint)tail.row};
}

#endif

CLX_EXPORT Unsigned TYPED(clx_xla_random_)(Generator g, clx_xla_shape s, ulong first) {
#if WIDTH == 1
  // One dimension needs no division.
  if (s.row.value == 1 && s.slab.value == 0)
    return clx_random_uint(g, first);
  Slots slots = any_slots(g, s, first);
#else
  // Lanes share blocks if rows are single elements, or if whole pairs of rows fill the vector.
  const ulong length = s.row.value;
  Run run = length == 1 ? run_of(s, first, WIDTH) : (Run){first, false};
  bool fills = length < WIDTH && (length == 2 || length == 4 || length == 8) &&
               (first & (2 * length - 1)) == 0;
  if (length == 1 ? run.is_unbroken : fills) {
    Unsigned words = TYPED(clx_random_)(g, run.start);
    return length == 1 ? words : in_rows(words, length);
  }
  Slots slots =
      length < WIDTH ? WIDE(any_slots)(g, s, first) : WIDE(slots_in_long_rows)(g, s, first);
#endif
  return word_of(threefry_blocks(g.key, slots.counters.low, slots.counters.high), slots.row);
}

#undef Slots

#if WIDTH == 4
CLX_EXPORT uint3 clx_xla_random_uint3(Generator g, clx_xla_shape s, ulong first) {
  return clx_xla_random_uint4(g, s, first).xyz;
}
#endif

#endif
