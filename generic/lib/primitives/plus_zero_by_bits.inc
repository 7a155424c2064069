// For a result that IEEE 754 never makes -0, such as -0 * y + 0. Fast-math may drop that + 0, and
// so does the fma of Mesa's rusticl.
CLX_INLINE Real plus_zero(Real x) {
  return AS(Real, AS(Signed, x) == SIGN_MASK ? (Signed)0 : AS(Signed, x));
}
