// cuRAND's ways from a word, or for double two words, to a uniform and to normals.

#if WIDTH <= 4

// (n + 1/2) * unit, rounded as by cuRAND's one fma. For float, n is the word, itself rounded. For
// double it is 53 bits of two words, which overlap.
CLX_INLINE Real curand_midpoint(Unsigned words, Scalar unit) {
#if BITS == 32
  Real n = multiply_add(to_real(AS(Signed, words >> 16)), (Real)65536,
                        to_real(AS(Signed, words & 0xffff)));
#else
  Real n = to_real(AS(Signed, (words & LOW_HALF) ^ words >> 32 << 21));
#endif
  return multiply_add(n, (Real)unit, (Real)(unit * 0.5f));
}

// In (0, 1].
CLX_INLINE Real positive_uniform(Unsigned words) {
  return curand_midpoint(words, POWER(BITS == 32 ? -32 : -53));
}

CLX_INLINE TYPED(SineCosine_) curand_normals(Unsigned radius_words, Unsigned angle_words) {
#if BITS == 32
  Real angle = curand_midpoint(angle_words, 0x1.921fb6p-30f); // 2 pi / 2^32
#else
  Real angle = radians_of(positive_uniform(angle_words));
#endif
  return polar(positive_uniform(radius_words), angle);
}

#endif
