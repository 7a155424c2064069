// (a * b + c) >> BITS, in the form that the GPU back ends turn into their high multiplies.
CLX_INLINE Unsigned multiply_high(Unsigned a, Unsigned b, Unsigned c) {
#if WIDTH > 1
  Unsigned high;
#pragma unroll
  for (int i = 0; i < WIDTH; ++i)
    high[i] = multiply_high(a[i], b[i], c[i]);
  return high;
#elif BITS == 64
  return ((unsigned __int128)a * b + c) >> 64;
#elif BITS == 32
  return ((ulong)a * b + c) >> 32;
#else
  return ((uint)a * b + c) >> BITS;
#endif
}
