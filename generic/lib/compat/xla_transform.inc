// The floor under u is a float for double too, which caps magnitudes near 5.68.
CLX_INLINE TYPED(SineCosine_) xla_normals(Unsigned radius_word, Unsigned angle_word) {
  const Real least = (Scalar)1e-7f;
  Real u = top_fraction(radius_word);
  return polar(u < least ? least : u, radians_of(top_fraction(angle_word)));
}
