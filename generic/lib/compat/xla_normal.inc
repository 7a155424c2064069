// XLA draws uniforms for the padded array, with its split axis cut in two as [pairs, 2]. In each
// pair of rows the first gives the radii and receives the sines, and the second gives the angles.
//
// 32-bit Threefry lays those uniforms out by that new shape. If `pairs` is even, it is the new
// split axis, and a block serves rows 4j and 4j+2, or 4j+1 and 4j+3.

#define FOLLOWS_SHAPE (BLOCK_BITS == 64 && BITS == 32)
#define NATIVE_WORDS WIDE(PASTE(clx_random_, UnsignedScalar))

#if WIDTH != 3

// The words of the uniforms in the first or the second row of each lane's pair.
CLX_INLINE Unsigned TYPED(side_words_)(Generator g, clx_xla_shape s, WIDE(Places) places,
                                       ulong side) {
#if FOLLOWS_SHAPE
  WIDE(ulong) pair = places.row / 2;
  WIDE(ulong) block_row = s.by_quads ? (pair & ~1UL) + side : pair;
  return word_of(blocks_at(g, index_in(s, block_row, places)),
                 s.by_quads ? pair : (WIDE(ulong))side);
#else
  WIDE(ulong) index = index_in(s, (places.row & ~1UL) + side, places);
#if WIDTH > 1
  if (places.column.s0 + WIDTH <= s.row.value)
    return NATIVE_WORDS(g, index.s0);
#endif
  return WIDE(PASTE(gather_, UnsignedScalar))(g, index);
#endif
}

// One transform for each lane, of which it keeps one result.
CLX_INLINE Real TYPED(lone_normals_)(Generator g, clx_xla_shape s, ulong first) {
  WIDE(Places) places = WIDE(places_of)(s, first);
#if WIDTH == 1
  Unsigned radii = TYPED(side_words_)(g, s, places, 0),
           angles = TYPED(side_words_)(g, s, places, 1);
#else
  // A loop, so that the long code of the blocks is there once.
  Unsigned radii = 0, angles = 0;
#pragma nounroll
  for (uint side = 0; side < 2; ++side) {
    radii = angles;
    angles = TYPED(side_words_)(g, s, places, side);
  }
#endif
  TYPED(SineCosine_) pairs = xla_normals(radii, angles);
  return (CONVERT(Signed, places.row) & 1) != 0 ? pairs.cosine : pairs.sine;
}

CLX_EXPORT Real TYPED(clx_xla_normal_)(Generator g, clx_xla_shape s, ulong first) {
#if WIDTH > 1
  // Where rows are single elements, neighbouring lanes share a transform.
  if (s.row.value == 1) {
    Run run = run_of(s, first, WIDTH);
    uint period = FOLLOWS_SHAPE ? 2 << s.by_quads : 2;
    if (run.is_unbroken && period <= WIDTH && (run.start & (period - 1)) == 0) {
      Unsigned words = NATIVE_WORDS(g, run.start);
#if FOLLOWS_SHAPE
      words = in_rows(words, period / 2);
#endif
      return in_turn(xla_normals(words.even, words.odd));
    }
  }
#endif
  return TYPED(lone_normals_)(g, s, first);
}

#if WIDTH == 4
CLX_EXPORT PASTE(Scalar, 3)
    PASTE(PASTE(clx_xla_normal_, TYPE), 3)(Generator g, clx_xla_shape s, ulong first) {
  return TYPED(clx_xla_normal_)(g, s, first).xyz;
}
#endif

#endif

#undef NATIVE_WORDS
#undef FOLLOWS_SHAPE
