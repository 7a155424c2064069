// (a * b + c) >> BITS, without overflow. These forms suit a vector unit, whose widest multiply
// takes the low halves of two 64-bit lanes. The scalar ones stay that simple too, so that a CPU
// device can run work-items in vector lanes.
CLX_INLINE Unsigned multiply_high(Unsigned a, Unsigned b, Unsigned c) {
#if BITS == 8
  WIDE(ushort) sum = CONVERT(WIDE(ushort), a) * CONVERT(WIDE(ushort), b) + CONVERT(WIDE(ushort), c);
  return CONVERT(Unsigned, sum >> 8);
#elif BITS == 16
  // Vector units multiply 16-bit lanes for either half of the product, so add the carry by hand.
  WIDE(uint) product = CONVERT(WIDE(uint), a) * CONVERT(WIDE(uint), b);
  Mask carries = CONVERT(Unsigned, product) > (Unsigned)~c;
  return CONVERT(Unsigned, product >> 16) + (carries ? (Unsigned)1 : (Unsigned)0);
#elif BITS == 32 && WIDTH <= 3
  WIDE(ulong) sum = CONVERT(WIDE(ulong), a) * CONVERT(WIDE(ulong), b) + CONVERT(WIDE(ulong), c);
  return CONVERT(Unsigned, sum >> 32);
#elif BITS == 32
  // Even and odd lanes multiply where they lie, which saves widening and packing them.
  HALVED(ulong) a2 = AS(HALVED(ulong), a), b2 = AS(HALVED(ulong), b), c2 = AS(HALVED(ulong), c);
  HALVED(ulong) even = (a2 & LOW_HALF) * (b2 & LOW_HALF) + (c2 & LOW_HALF);
  HALVED(ulong) odd = (a2 >> 32) * (b2 >> 32) + (c2 >> 32);
  Unsigned high = AS(Unsigned, odd);
  high.even = AS(Unsigned, even).odd;
  return high;
#else
  // Schoolbook. A product of two halves has room for two more halves, so no sum overflows.
  Unsigned low = (a & LOW_HALF) * (b & LOW_HALF) + (c & LOW_HALF);
  Unsigned cross = (a >> 32) * (b & LOW_HALF) + (c >> 32) + (low >> 32);
  Unsigned middle = (a & LOW_HALF) * (b >> 32) + (cross & LOW_HALF);
  return (a >> 32) * (b >> 32) + (cross >> 32) + (middle >> 32);
#endif
}
