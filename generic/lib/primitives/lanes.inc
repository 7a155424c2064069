// Moves between the lanes of a vector.

#if WIDTH != 3
// 0, 1, 2, ...
CLX_INLINE Unsigned TYPED(lane_numbers_)(void) {
#if WIDTH == 1
  return 0;
#else
  HALVED(Scalar) low = HALVED(PASTE(lane_numbers_, TYPE))();
  return (Unsigned)(low, low + WIDTH / 2);
#endif
}
#endif

#if WIDTH != 1 && WIDTH != 3
// a0, b0, a1, b1, ...
CLX_INLINE Unsigned interleave(HALVED(Scalar) a, HALVED(Scalar) b) {
  Unsigned both = 0;
  both.even = a;
  both.odd = b;
  return both;
}

// v1, v2, ..., next.
CLX_INLINE Unsigned slide(Unsigned v, Scalar next) {
#if WIDTH == 2
  return (Unsigned)(v.y, next);
#else
  return (Unsigned)(slide(v.lo, v[WIDTH / 2]), slide(v.hi, next));
#endif
}
#endif
