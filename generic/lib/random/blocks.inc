// Blocks of the two generators, side by side in WIDTH lanes.

#if WIDTH != 3

// Two words in each 64-bit lane.
CLX_INLINE WIDE(ulong) join(WIDE(ulong) low, WIDE(ulong) high) {
  return (low & LOW_HALF) | high << 32;
}

CLX_INLINE WIDE(ulong) join(WIDE(uint) low, WIDE(uint) high) {
#if WIDTH == 1
  return join((ulong)low, (ulong)high);
#elif WIDTH == 16
  return (ulong16)(join(low.lo, high.lo), join(low.hi, high.hi));
#else
  return AS(WIDE(ulong), interleave(low, high));
#endif
}

// Threefry2x32-20 of any counters, given as their low and high words.
CLX_INLINE WIDE(Threefry2_uint) threefry_blocks(ulong key, WIDE(uint) low, WIDE(uint) high) {
  return encrypt(begin((WIDE(Threefry2_uint)){low, high, 0, 0, key, key >> 32, 0, 0, 0}));
}

// The WIDTH blocks from the generator's counter on.
CLX_INLINE WIDE(Threefry2_uint) WIDE(next_blocks)(clx_threefry g) {
  WIDE(uint) low = (uint)g.counter + WIDE(lane_numbers_uint)();
  WIDE(uint) carry = low < (uint)g.counter ? (WIDE(uint))1 : (WIDE(uint))0;
  return threefry_blocks(g.key, low, (uint)(g.counter >> 32) + carry);
}

#if WIDTH != 16
// The blocks that lie any distances past the generator's counter.
CLX_INLINE WIDE(Philox4_uint) blocks_at(clx_philox g, WIDE(ulong) distance) {
  WIDE(ulong) low = g.counter_low + distance;
  WIDE(ulong) high = g.counter_high + (low < g.counter_low ? (WIDE(ulong))1 : (WIDE(ulong))0);
  WIDE(Philox4_uint) s;
  s.x0 = CONVERT(__typeof__(s.x0), low);
  s.x1 = CONVERT(__typeof__(s.x0), low >> 32);
  s.x2 = CONVERT(__typeof__(s.x0), high);
  s.x3 = CONVERT(__typeof__(s.x0), high >> 32);
  s.k0 = g.key;
  s.k1 = g.key >> 32;
  return encrypt(s);
}

CLX_INLINE WIDE(Philox4_uint) WIDE(next_blocks)(clx_philox g) {
  return blocks_at(g, WIDE(lane_numbers_ulong)());
}
#endif

// The generator's first WIDTH 64-bit elements.
CLX_INLINE WIDE(ulong) WIDE(leading_ulong)(clx_threefry g) {
  WIDE(Threefry2_uint) s = WIDE(next_blocks)(g);
  return join(s.x0, s.x1);
}

#if WIDTH != 1
CLX_INLINE WIDE(ulong) WIDE(leading_ulong)(clx_philox g) {
  HALVED(Philox4_uint) s = HALVED(next_blocks)(g);
  return interleave(join(s.x0, s.x1), join(s.x2, s.x3));
}
#endif

#endif
