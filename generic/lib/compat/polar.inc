// These frameworks round the angle in radians before they take its sine. Next to a zero of the
// sine that rounding is most of the value, so the same angle is formed here and then reduced.

#define Split TYPED(Split_)
#define SineCosine TYPED(SineCosine_)

// Of an angle in [0, 2 pi].
CLX_INLINE SineCosine direction_of_radians(Real angle) {
  // pi/2 in three parts. The second ends in two zero bits, so its multiples up to 4 are exact.
  const Real first = BY_TYPE(0x1.921fb6p+0f, 0x1.921fb54442d18p+0);
  const Real second = BY_TYPE(-0x1.777a6p-25f, 0x1.1a62633145c08p-54);
  const Real third = BY_TYPE(0x1.84698ap-48f, -0x1.1f1976b7ed8fcp-106);
  // 2/pi in two.
  const Split inverse = {BY_TYPE(0x1.45f306p-1f, 0x1.45f306dc9c883p-1),
                         BY_TYPE(0x1.b9391p-26f, -0x1.6b01ec5417056p-55)};

  // Cody and Waite's reduction to r + r_low radians past the nearest axis. `rough` is exact.
  Real axis = round_down(multiply_add(angle, inverse.high, (Real)0.5f));
  Real rough = multiply_add(axis, -first, angle);
  Real r = multiply_add(axis, -second, rough);
  Real r_low = multiply_add(axis, -third, multiply_add(axis, -second, rough - r));

  Real turns = rounded_product(r, inverse.high);
  Real turns_low = multiply_add(r_low, inverse.high, multiply_add(r, inverse.high, -turns));
  SineCosine near = sine_cosine((Split){turns, multiply_add(r, inverse.low, turns_low)});

  // The axis, modulo 4, in the top two bits.
  Unsigned quadrant = AS(Unsigned, axis + POWER(FRACTION_BITS)) << (BITS - 2);
  Mask steep = AS(Signed, quadrant << 1) < 0;
  return (SineCosine){
      flip_sign(steep ? near.cosine : near.sine, AS(Signed, quadrant)),
      flip_sign(steep ? near.sine : near.cosine, AS(Signed, quadrant ^ quadrant << 1))};
}

// The angle of a fraction of a turn, by way of the rounded 2 pi.
CLX_INLINE Real radians_of(Real fraction) {
  return rounded_product(fraction, (Real)BY_TYPE(0x1.921fb6p+2f, 0x1.921fb54442d18p+2));
}

// Two normals, for a normal u in (0, 1].
CLX_INLINE SineCosine polar(Real u, Real angle) {
  Real radius = square_root(minus_two_log((Split){u, (Real)0}));
  SineCosine unit = direction_of_radians(angle);
  return (SineCosine){radius * unit.sine, radius * unit.cosine};
}

#if WIDTH != 1 && WIDTH != 3
// Each sine before its cosine.
CLX_INLINE Real in_turn(HALVED(PASTE(SineCosine_, TYPE)) pairs) {
  return AS(Real, interleave(AS(HALVED(UnsignedScalar), pairs.sine),
                             AS(HALVED(UnsignedScalar), pairs.cosine)));
}
#endif

#undef SineCosine
#undef Split
