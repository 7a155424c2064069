// 128-bit elements: element e is the 64-bit elements 2e and 2e+1, low first.

#define Fraction WIDE(Fraction_ulong)

#ifdef Stream

CLX_INLINE Fraction WIDE(wide_fraction)(Stream s) {
  return WIDE(wide_fraction)(generator_of(s), claim(s, 4, WIDTH));
}

#else

CLX_INLINE Fraction WIDE(wide_fraction)(Generator g, ulong first) {
#if WIDTH == 1
  Block both = two_ulongs(g, first);
  return (Fraction){both.first, both.second};
#else
  // Threefry's counter has 64 bits, so it is right for this product to wrap.
  g = clx_advance(g, first * (2 / PER_BLOCK));
#if WIDTH == 16
  ulong16 a = leading_ulong16(g), b = leading_ulong16(clx_advance(g, 16 / PER_BLOCK));
  return (Fraction){(ulong16)(a.even, b.even), (ulong16)(a.odd, b.odd)};
#elif WIDTH == 3
  ulong8 both = leading_ulong8(g);
  return (Fraction){both.s024, both.s135};
#else
  DOUBLED(ulong) both = DOUBLED(leading_ulong)(g);
  return (Fraction){both.even, both.odd};
#endif
#endif
}

#endif

#undef Fraction
