#if WIDTH != 3

CLX_EXPORT Real TYPED(clx_xla_normal_)(Generator g, clx_xla_shape s, ulong first) {
#if WIDTH > 1
  // Where rows are single elements, neighbouring lanes share a transform.
  if (s.row.value == 1) {
    Run run = run_of(s, first, WIDTH);
    uint period = FOLLOWS_SHAPE ? 2 << s.by_quads : 2;
    if (run.is_unbroken && period <= WIDTH && (run.start & (period - 1)) == 0) {
      Unsigned words = WIDE(PASTE(clx_random_, UnsignedScalar))(g, run.start);
#if FOLLOWS_SHAPE
      words = in_rows(words, period / 2);
#endif
      return in_turn(xla_normals(words.even, words.odd));
    }
  }
#endif

#if WIDTH == 2
  return PASTE(PASTE(lone_normals_, TYPE), 4)(g, s, first).lo;
#else
  return TYPED(lone_normals_)(g, s, first);
#endif
}

#endif

#if WIDTH == 4
CLX_EXPORT PASTE(Scalar, 3)
    PASTE(PASTE(clx_xla_normal_, TYPE), 3)(Generator g, clx_xla_shape s, ulong first) {
  return TYPED(clx_xla_normal_)(g, s, first).xyz;
}
#endif
