CLX_EXPORT Unsigned TYPED(clx_random_)(Generator g, ulong first) {
#if WIDTH == 1
  return PASTE(element_, TYPE)(block_of(clx_advance(g, first / PER_BLOCK)), first % PER_BLOCK);
#elif WIDTH == 3
  return PASTE(PASTE(window_, TYPE), 4)(g, first, 3).xyz;
#elif WIDTH < PER_BLOCK
  return DOUBLED(PASTE(window_, TYPE))(g, first, WIDTH).lo;
#else
  return TYPED(window_)(g, first, WIDTH);
#endif
}
