#define WORDS_OF(suffix) PASTE(PASTE(clx_random_, UnsignedScalar), suffix)

#if WIDTH == 1

CLX_EXPORT Real TYPED(clx_normal_)(Generator g, ulong first) {
#if BITS == 32
  ulong words = clx_random_ulong(g, first / 2);
  SineCosine_float pair = box_muller((uint)words, (uint)(words >> 32));
#else
  Block words = two_ulongs(g, first / 2);
  SineCosine_double pair = box_muller(words.first, words.second);
#endif
  return first % 2 ? pair.cosine : pair.sine;
}

// Element first + ahead, which may lie beyond 2^64. Four elements are a whole number of blocks.
CLX_RARE Real TYPED(normal_beyond_)(const __private Generator *g, ulong first, uint ahead) {
  return TYPED(clx_normal_)(clx_advance(*g, first / 4 * (4 / PER_BLOCK)), first % 4 + ahead);
}

#elif WIDTH == 3

CLX_EXPORT Real TYPED(clx_normal_)(Generator g, ulong first) {
  PASTE(Scalar, 4) pairs = normals_of(WORDS_OF(4)(g, first & ~1UL));
  return first % 2 ? pairs.yzw : pairs.xyz;
}

#else

CLX_EXPORT Real TYPED(clx_normal_)(Generator g, ulong first) {
  Real pairs = normals_of(WORDS_OF(WIDTH)(g, first & ~1UL));
  if (first % 2 == 0)
    return pairs;
  const Generator copy = g; // Only this branch needs it in memory.
  Scalar last = PASTE(normal_beyond_, TYPE)(&copy, first, WIDTH - 1);
  return AS(Real, slide(AS(Unsigned, pairs), AS(UnsignedScalar, last)));
}

#endif

#undef WORDS_OF
