// Normals from as many words, where words 2j and 2j+1 make normals 2j and 2j+1.
#if WIDTH != 1 && WIDTH != 3
CLX_INLINE Real normals_of(Unsigned words) {
  HALVED(PASTE(SineCosine_, TYPE)) pairs = box_muller(words.even, words.odd);
  return AS(Real, interleave(AS(HALVED(UnsignedScalar), pairs.sine),
                             AS(HALVED(UnsignedScalar), pairs.cosine)));
}
#endif
