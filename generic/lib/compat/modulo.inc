// low + word % (high - low), wrapping. For an empty range the remainder is the word itself.
CLX_INLINE Integer modulo_uniform(Unsigned word, Scalar low, Scalar high) {
  UnsignedScalar span = (UnsignedScalar)high - (UnsignedScalar)low;
#if WIDTH < 4
  // So few lanes do not repay preparing the divisor.
  Unsigned offset = clx_floormod(word, (Unsigned)span);
#else
  Unsigned offset = clx_mod(word, PASTE(clx_make_divisor_, UnsignedScalar)(span));
#endif
  return AS(Integer, offset + (UnsignedScalar)low);
}
