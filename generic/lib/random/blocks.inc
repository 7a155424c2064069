// Blocks of the two generators, side by side in WIDTH lanes.

#if WIDTH != 3

// Two words in each 64-bit lane.
CLX_INLINE WIDE(ulong) join(WIDE(uint) low, WIDE(uint) high) {
#if WIDTH == 1
  return (ulong)high << 32 | low;
#elif WIDTH == 16
  return (ulong16)(join(low.lo, high.lo), join(low.hi, high.hi));
#else
  return AS(WIDE(ulong), interleave(low, high));
#endif
}

CLX_INLINE WIDE(ulong) join(WIDE(ulong) low, WIDE(ulong) high) {
#if WIDTH == 1 || WIDTH == 16
  return (low & LOW_HALF) | high << 32;
#else
  DOUBLED(uint) words = AS(DOUBLED(uint), low);
  words.odd = AS(DOUBLED(uint), high).even;
  return AS(WIDE(ulong), words);
#endif
}

// Threefry2x32-20 of any counters, given as their low and high words.
CLX_INLINE WIDE(Threefry2_uint) threefry_blocks(ulong key, WIDE(uint) low, WIDE(uint) high) {
  return encrypt(begin((WIDE(Threefry2_uint)){low, high, 0, 0, key, key >> 32, 0, 0, 0}));
}

#if WIDTH != 16
// Philox4x32-10 of any counters. `low` gives the lowest word of each, `middle` the next.
CLX_INLINE WIDE(Philox4_uint) philox_blocks(ulong key, WIDE(ulong) low, WIDE(ulong) middle,
                                            WIDE(ulong) high) {
  WIDE(Philox4_uint) s;
  s.x0 = CONVERT(__typeof__(s.x0), low);
  s.x1 = CONVERT(__typeof__(s.x0), middle);
  s.x2 = CONVERT(__typeof__(s.x0), high);
  s.x3 = CONVERT(__typeof__(s.x0), high >> 32);
  s.k0 = key;
  s.k1 = key >> 32;
  return encrypt(s);
}

// The blocks that lie any distances past the generator's counter.
CLX_INLINE WIDE(Philox4_uint) blocks_at(clx_philox g, WIDE(ulong) distance) {
  WIDE(ulong) low = g.counter_low + distance;
  WIDE(ulong) high = g.counter_high + (low < g.counter_low ? (WIDE(ulong))1 : (WIDE(ulong))0);
  return philox_blocks(g.key, low, low >> 32, high);
}
#endif

#endif
