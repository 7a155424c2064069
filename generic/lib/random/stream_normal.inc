// A stream starts on a new pair, and drops the second normal of a pair that it only begins.
CLX_EXPORT Real TYPED(clx_normal_)(Stream s) {
#if WIDTH > 1
  return TYPED(clx_normal_)(generator_of(s), 2 * claim(s, 2 * BITS / 32, (WIDTH + 1) / 2));
#elif BITS == 32
  ulong words = clx_random_ulong(s);
  return box_muller((uint)words, (uint)(words >> 32)).sine;
#else
  return clx_normal_double(generator_of(s), 2 * claim(s, 4, 1));
#endif
}
