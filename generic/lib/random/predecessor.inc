#if WIDTH == 1
// The greatest value below x. Either zero steps to the least negative subnormal.
CLX_INLINE Scalar predecessor(Scalar x) {
  Signed bits = AS(Signed, x);
  return AS(Scalar, (Signed)(bits > 0 ? bits - 1 : (bits | SIGN_MASK) + 1));
}
#endif
