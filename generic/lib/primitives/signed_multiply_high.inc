// (a * b) >> BITS, rounded down, in forms that suit a vector unit. None does for 64 bits.
#if BITS < 64
CLX_INLINE Signed signed_multiply_high(Signed a, Scalar b) {
#if BITS == 8
  return CONVERT(Signed, CONVERT(WIDE(short), a) * (short)b >> 8);
#elif BITS == 16
  return CONVERT(Signed, CONVERT(WIDE(int), a) * (int)b >> 16);
#elif WIDTH <= 3
  return CONVERT(Signed, CONVERT(WIDE(long), a) * (long)b >> 32);
#else
  // x86 finds its widening multiply only if both factors are sign-extended in just this way.
  Signed moved = a;
  moved.even = a.odd;
  HALVED(long) factor = AS(HALVED(long), (Signed)b) << 32 >> 32;
  Signed high = AS(Signed, (AS(HALVED(long), moved) << 32 >> 32) * factor);
  high.even = AS(Signed, (AS(HALVED(long), a) << 32 >> 32) * factor).odd;
  return high;
#endif
}
#endif
