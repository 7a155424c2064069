CLX_EXPORT Unsigned TYPED(clx_random_)(Stream s) {
  ulong first = claim(s, BITS / 32, WIDTH);
#if WIDTH == 1
  return PASTE(element_, TYPE)(cached_block(s, first * (BITS / 32)), first);
#else
  return TYPED(clx_random_)(generator_of(s), first);
#endif
}
