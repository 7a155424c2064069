// `count` elements from `first` on, in the leading lanes of a vector that is made of whole blocks.
#if WIDTH != 1 && WIDTH != 3 && WIDTH >= PER_BLOCK
CLX_INLINE Unsigned TYPED(window_)(Generator g, ulong first, uint count) {
  g = clx_advance(g, first / PER_BLOCK);
#if BITS == 64
  Unsigned elements = WIDE(leading_ulong)(g);
#else
  Unsigned elements = AS(Unsigned, HALVED(leading_ulong)(g));
#endif

  uint skipped = first % PER_BLOCK;
  if (skipped == 0)
    return elements;

  Block tail = {0, 0};
  if (skipped + count > WIDTH)
    tail = block_of(clx_advance(g, WIDTH / PER_BLOCK));
#pragma unroll
  for (uint i = 0; i + 1 < PER_BLOCK; ++i)
    elements = i < skipped ? slide(elements, PASTE(element_, TYPE)(tail, i)) : elements;
  return elements;
}
#endif
