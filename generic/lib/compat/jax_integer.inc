// randint means to reduce two words as one number, with `weight` for 2^BITS % span. That square
// wraps to 0 for a span above 2^(BITS/2), and then the upper word drops out.
CLX_EXPORT Integer TYPED(clx_jax_uniform_)(Key k, ulong first, Scalar low, Scalar high) {
  UnsignedScalar length = low < high ? (UnsignedScalar)high - (UnsignedScalar)low : 1;
  PASTE(clx_divisor_, UnsignedScalar) span = PASTE(clx_make_divisor_, UnsignedScalar)(length);
  UnsignedScalar root = clx_mod((UnsignedScalar)1 << BITS / 2, span);
  UnsignedScalar weight = clx_mod(root * root, span);

  // Horner's rule, from the upper word unless it has no weight.
  Unsigned offset = 0;
#pragma nounroll
  for (uint which = weight == 0 ? 1 : 0; which < 2; ++which) {
    Unsigned word = WIDE(PASTE(clx_jax_random_, UnsignedScalar))(randint_key(k, which), first);
    offset = offset * weight + clx_mod(word, span);
  }
  return AS(Integer, clx_mod(offset, span) + (UnsignedScalar)low);
}
