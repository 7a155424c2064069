// Between half and float, where a cast would be the device's own: cl_khr_fp16 lets that flush
// subnormals and round toward zero.

#define Float WIDE(float)
#define Bits WIDE(int)

// A float has 13 more bits of fraction, and its exponent's bias is 112 more.
#define REBIAS (112 << 23)

CLX_INLINE Float to_float(Real x) {
  Bits bits = CONVERT(Bits, AS(Signed, x)), magnitude = bits & MAGNITUDE_MASK;
  Bits normal = (magnitude << 13) + (magnitude < INFINITY_BITS ? (Bits)REBIAS : (Bits)(2 * REBIAS));
  Bits subnormal = AS(Bits, CONVERT(Float, magnitude) * 0x1p-24f);
  return AS(Float, (magnitude < EXPONENT_UNIT ? subnormal : normal) | (bits & ~0x7fffffff));
}

CLX_INLINE Real to_half(Float x) {
  Bits magnitude = magnitude_bits(x);
  // Just under half a place carries past a tie, and the last kept bit decides the tie itself.
  Bits normal = (magnitude - REBIAS + 0xfff + (magnitude >> 13 & 1)) >> 13;
  // The last place of 1/2 is the least subnormal half, so this sum rounds to a count of those.
  Bits subnormal = AS(Bits, AS(Float, magnitude) + 0.5f) & 0x7ff;
  Bits beyond = magnitude > 0x7f800000 ? (Bits)MAGNITUDE_MASK : (Bits)INFINITY_BITS;
  Bits bits = normal < EXPONENT_UNIT ? subnormal : (normal < INFINITY_BITS ? normal : beyond);
  return AS(Real, CONVERT(Signed, bits | (AS(Bits, x) >> 16 & SIGN_MASK)));
}

#undef REBIAS
#undef Bits
#undef Float
