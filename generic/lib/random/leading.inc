// The generator's first WIDTH 64-bit elements.
//
// Consecutive counters nearly always differ in their lowest word alone. With `may_carry` false the
// other words stay scalars, and so does much of the first rounds.

#if WIDTH != 3

CLX_INLINE WIDE(ulong) WIDE(consecutive)(clx_threefry g, bool may_carry) {
  WIDE(uint) low = (uint)g.counter + zip_order(WIDE(lane_numbers_uint)());
  WIDE(uint) high = (uint)(g.counter >> 32);
  if (may_carry)
    high = low < (uint)g.counter ? high + 1 : high;
  WIDE(Threefry2_uint) s = threefry_blocks(g.key, low, high);
#if WIDTH == 16
  return (ulong16)(AS(ulong8, zip(s.x0.lo, s.x1.lo)), AS(ulong8, zip(s.x0.hi, s.x1.hi)));
#elif WIDTH > 1
  return AS(WIDE(ulong), zip(s.x0, s.x1));
#else
  return join(s.x0, s.x1);
#endif
}

#if WIDTH != 1
CLX_INLINE WIDE(ulong) WIDE(consecutive)(clx_philox g, bool may_carry) {
  HALVED(ulong) distance = zip_order(HALVED(lane_numbers_ulong)());
  HALVED(ulong) low = g.counter_low + distance, middle = g.counter_low >> 32, high = g.counter_high;
  __auto_type s = may_carry ? blocks_at(g, distance) : philox_blocks(g.key, low, middle, high);
  return zip(join(s.x0, s.x1), join(s.x2, s.x3));
}
#endif

#if WIDTH >= 4 && HAS_VECTOR_UNIT
CLX_RARE WIDE(ulong) WIDE(carrying)(ulong key, ulong counter) {
  return WIDE(consecutive)(clx_make_threefry(key, counter), true);
}

CLX_RARE WIDE(ulong) WIDE(carrying)(ulong key, ulong low, ulong high) {
  return WIDE(consecutive)(clx_make_philox(key, low, high), true);
}

CLX_INLINE WIDE(ulong) WIDE(leading_ulong)(clx_threefry g) {
  if (RARELY((uint)g.counter > (uint)-WIDTH))
    return WIDE(carrying)(g.key, g.counter);
  return WIDE(consecutive)(g, false);
}

CLX_INLINE WIDE(ulong) WIDE(leading_ulong)(clx_philox g) {
  if (RARELY((uint)g.counter_low > (uint)(-WIDTH / 2)))
    return WIDE(carrying)(g.key, g.counter_low, g.counter_high);
  return WIDE(consecutive)(g, false);
}
#else
CLX_INLINE WIDE(ulong) WIDE(leading_ulong)(clx_threefry g) { return WIDE(consecutive)(g, true); }
#if WIDTH != 1
CLX_INLINE WIDE(ulong) WIDE(leading_ulong)(clx_philox g) { return WIDE(consecutive)(g, true); }
#endif
#endif

#endif
