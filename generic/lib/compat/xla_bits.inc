// Only 32-bit Threefry depends on the shape: the two words of a block go to the same column of a
// pair of rows. The other layouts are the native ones.

#if BLOCK_BITS == 128 || BITS == 64

CLX_EXPORT Unsigned TYPED(clx_xla_random_)(Generator g, clx_xla_shape s, ulong first) {
  (void)s;
  return TYPED(clx_random_)(g, first);
}

#elif WIDTH != 3

CLX_EXPORT Unsigned TYPED(clx_xla_random_)(Generator g, clx_xla_shape s, ulong first) {
#if WIDTH > 1
  // Lanes share blocks if whole pairs of rows fill the vector, or if rows are single elements.
  ulong length = s.row.value;
  Run run = length == 1 ? run_of(s, first, WIDTH) : (Run){first, false};
  bool fills = length < WIDTH && (length == 2 || length == 4 || length == 8) &&
               (first & (2 * length - 1)) == 0;
  if (length == 1 ? run.is_unbroken : fills) {
    Unsigned words = TYPED(clx_random_)(g, run.start);
    return length == 1 ? words : in_rows(words, length);
  }
#endif
  WIDE(Places) places = WIDE(places_of)(s, first);
  return word_of(blocks_at(g, index_in(s, places.row / 2, places)), places.row);
}

#if WIDTH == 4
CLX_EXPORT uint3 clx_xla_random_uint3(Generator g, clx_xla_shape s, ulong first) {
  return clx_xla_random_uint4(g, s, first).xyz;
}
#endif

#endif
