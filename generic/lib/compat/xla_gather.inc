// Native elements at any indices, from a block for each lane.

#if WIDTH != 3

CLX_INLINE Unsigned TYPED(gather_)(clx_philox g, WIDE(ulong) index) {
#if WIDTH == 1
  return TYPED(clx_random_)(g, index);
#elif WIDTH == 16
  return (Unsigned)(HALVED(PASTE(gather_, TYPE))(g, index.lo),
                    HALVED(PASTE(gather_, TYPE))(g, index.hi));
#else
  const ulong per_ulong = 64 / BITS;
  WIDE(Philox4_uint) blocks = blocks_at(g, index / (2 * per_ulong));
  const WIDE(ulong) both =
      (index & per_ulong) != 0 ? join(blocks.x2, blocks.x3) : join(blocks.x0, blocks.x1);
  return CONVERT(Unsigned, both >> index % per_ulong * 32);
#endif
}

#if BITS == 64
CLX_INLINE Unsigned TYPED(gather_)(clx_threefry g, WIDE(ulong) index) {
  WIDE(Threefry2_uint) blocks = blocks_at(g, index);
  return join(blocks.x0, blocks.x1);
}
#endif

#endif
