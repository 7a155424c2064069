// JAX spends a Threefry block on each element, and puts every high word first.

#define Blocks WIDE(Threefry2_uint)

#if WIDTH != 3

CLX_INLINE Blocks jax_encrypt(clx_jax_key k, WIDE(uint) a, WIDE(uint) b) {
  return threefry_blocks(join(k.k0, k.k1), a, b);
}

// In the partitionable mode the counter is the element's index.
CLX_INLINE Blocks WIDE(jax_blocks)(clx_jax_key k, ulong first) {
  WIDE(Counters) index = WIDE(count_from)(first);
  return jax_encrypt(k, index.high, index.low);
}

CLX_EXPORT WIDE(uint) WIDE(clx_jax_random_uint)(clx_jax_key k, ulong first) {
  Blocks blocks = WIDE(jax_blocks)(k, first);
  return blocks.x0 ^ blocks.x1;
}

CLX_EXPORT WIDE(ulong) WIDE(clx_jax_random_ulong)(clx_jax_key k, ulong first) {
  Blocks blocks = WIDE(jax_blocks)(k, first);
  return join(blocks.x1, blocks.x0);
}

// The legacy mode cuts the list 0, 1, ... of all the words' indices in two, pads it with a 0, and
// encrypts the two parts side by side.
CLX_EXPORT WIDE(uint) WIDE(clx_jax_random_uint)(clx_jax_legacy k, ulong first) {
  uint middle = (k.count + 1) / 2;
  WIDE(uint) index = (uint)first + WIDE(lane_numbers_uint)();
  WIDE(uint) a = index < middle ? index : index - middle, b = a + middle;
  Blocks blocks = jax_encrypt(k.key, a, b == (uint)k.count ? (WIDE(uint))0 : b);
  return index < middle ? blocks.x0 : blocks.x1;
}

CLX_EXPORT WIDE(ulong) WIDE(clx_jax_random_ulong)(clx_jax_legacy k, ulong first) {
  WIDE(uint) index = (uint)first + WIDE(lane_numbers_uint)();
  Blocks blocks = jax_encrypt(k.key, index, index + (uint)k.count);
  return join(blocks.x1, blocks.x0);
}

#if WIDTH == 4
#define DEFINE_TRIPLE(T, Key)                                                                      \
  CLX_EXPORT T##3 clx_jax_random_##T##3(Key k, ulong first) {                                      \
    return clx_jax_random_##T##4(k, first).xyz;                                                    \
  }

DEFINE_TRIPLE(uint, clx_jax_key)
DEFINE_TRIPLE(ulong, clx_jax_key)
DEFINE_TRIPLE(uint, clx_jax_legacy)
DEFINE_TRIPLE(ulong, clx_jax_legacy)
#endif

#endif

#undef Blocks
