// Replaces the library's division by one that is wrong by ULPS units in the last place.
CLX_INLINE Real divide(Real a, Real b) {
  Real exact = a / b;
  Signed magnitude = AS(Signed, exact) & (Signed)((UnsignedScalar)-1 >> 1);
  Mask can_move = magnitude > (Signed)3 && magnitude < AS(Signed, (Real)INFINITY) - 3;
  return can_move ? AS(Real, AS(Signed, exact) + (ULPS)) : exact;
}
