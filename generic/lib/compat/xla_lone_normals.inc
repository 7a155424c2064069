// XLA draws uniforms for the padded array, with its split axis cut in two as [pairs, 2]. In each
// pair of rows the first gives the radii and receives the sines, and the second gives the angles.
//
// 32-bit Threefry lays those uniforms out by that new shape. If `pairs` is even, it is the new
// split axis, and a block serves rows 4j and 4j+2, or 4j+1 and 4j+3.
//
// Here each lane has a transform of its own, and keeps one of its results. That is long code, so
// vectors call it, and the two narrowest use that of width 4.

#if WIDTH != 2 && WIDTH != 3

// The words of the uniforms in the first or the second row of each lane's pair.
CLX_INLINE Unsigned TYPED(side_words_)(Generator g, clx_xla_shape s, WIDE(Places) places,
                                       uint side) {
#if FOLLOWS_SHAPE
  WIDE(ulong) pair = places.row / 2;
  WIDE(ulong) block_row = s.by_quads ? (pair & ~1UL) + side : pair;
  WIDE(uint) word = s.by_quads ? CONVERT(WIDE(uint), pair) : (WIDE(uint))side;
  return word_of(blocks_at(g, index_in(s, block_row, places)), word);
#else
  WIDE(ulong) index = index_in(s, (places.row & ~1UL) + side, places);
#if WIDTH > 1
  if (places.column.s0 + WIDTH <= s.row.value)
    return WIDE(PASTE(clx_random_, UnsignedScalar))(g, index.s0);
#endif
  return WIDE(PASTE(gather_, UnsignedScalar))(g, index);
#endif
}

CLX_INLINE Real TYPED(transform_each_)(Generator g, clx_xla_shape s, ulong first) {
  WIDE(Places) places = WIDE(places_of)(s, first);
  Unsigned radius_words = TYPED(side_words_)(g, s, places, 0);
  Unsigned angle_words = TYPED(side_words_)(g, s, places, 1);
  TYPED(SineCosine_) pairs = xla_normals(radius_words, angle_words);
  return (CONVERT(Signed, places.row) & 1) != 0 ? pairs.cosine : pairs.sine;
}

#if WIDTH == 1

CLX_INLINE Real TYPED(lone_normals_)(Generator g, clx_xla_shape s, ulong first) {
  return TYPED(transform_each_)(g, s, first);
}

#else

// The call takes the structs member by member, as far as it needs them.
#define CALLED PASTE(TYPED(called_), Generator)

CLX_RARE Real CALLED(ulong4 members, ulong4 row, ulong4 slab, uint by_quads, ulong first) {
  Generator g;
  set_members(&g, members);
  clx_xla_shape s;
  set_members(&s.row, row);
  set_members(&s.slab, slab);
  s.by_quads = by_quads;
  return TYPED(transform_each_)(g, s, first);
}

CLX_INLINE Real TYPED(lone_normals_)(Generator g, clx_xla_shape s, ulong first) {
  return CALLED(members_of(g), members_of(s.row), members_of(s.slab), s.by_quads, first);
}

#undef CALLED

#endif

#endif
