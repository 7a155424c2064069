// low + floor(fraction * span), with a fraction of twice the type's bits. Each result then has one
// of two neighbouring counts of fractions, so the bias is below 2^-BITS without any rejection.
CLX_EXPORT Integer TYPED(clx_uniform_)(SOURCE_PARAMETERS, Scalar low, Scalar high) {
  WIDE(ulong) span = (ulong)(low < high ? (UnsignedScalar)high - (UnsignedScalar)low : 0);
#if BITS == 32
  WIDE(ulong) offset = multiply_high(WIDE(clx_random_ulong)(SOURCE), span, (WIDE(ulong))0);
#else
  WIDE(Fraction_ulong) fraction = WIDE(wide_fraction)(SOURCE);
  WIDE(ulong) carry = multiply_high(fraction.low, span, (WIDE(ulong))0);
  WIDE(ulong) offset = multiply_high(fraction.high, span, carry);
#endif
  return CONVERT(Integer, CONVERT(Unsigned, offset) + (UnsignedScalar)low);
}
