// (a * b) >> BITS, in the form that the GPU back ends turn into their signed high multiplies.
CLX_INLINE Signed signed_multiply_high(Signed a, Scalar b) {
#if WIDTH > 1
#pragma unroll
  for (int i = 0; i < WIDTH; ++i)
    a[i] = signed_multiply_high(a[i], b);
  return a;
#elif BITS == 64
  return (__int128)a * b >> 64;
#elif BITS == 32
  return (long)a * b >> 32;
#else
  return a * b >> BITS;
#endif
}
