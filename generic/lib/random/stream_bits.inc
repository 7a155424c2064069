CLX_EXPORT Unsigned TYPED(clx_random_)(Stream s) {
  ulong first = claim(s, BITS / 32, WIDTH);
#if WIDTH == 1
  ulong position = first * (BITS / 32);
  return cached_ulong(s, position) >> position % 2 * 32;
#else
  return TYPED(clx_random_)(generator_of(s), first);
#endif
}
