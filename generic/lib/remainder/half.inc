// Every half is a normal float, and so is every remainder of two. floormod's one inexact sum rounds
// twice, which is harmless: float has 2 * 11 + 2 bits.
CLX_INLINE Real reduce(Real x, Real y, Rounding rounding, __private WIDE(int) *quo) {
  return to_half(reduce(to_float(x), to_float(y), rounding, quo));
}
