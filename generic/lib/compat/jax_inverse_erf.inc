// The inverse error function by JAX's method. Rounding x^2 before it leaves 1 costs the tails
// thousands of ulp, and only the same rounding gives JAX's values there.

// Giles's polynomials for erfinv(x) / x ("Approximating the erfinv function", GPU Computing Gems,
// Jade edition, 2011), in w = -ln(1 - x^2). The coefficients are his.

// Two steps of Horner's rule.
CLX_INLINE Real two_terms(Real p, Real v, Scalar a, Scalar b) {
  return multiply_add(multiply_add(p, v, (Real)a), v, (Real)b);
}

#if BITS == 32

// For w < 5, with v = w - 2.5.
CLX_INLINE Real erf_centre(Real v) {
  Real p = 2.81022636e-08f;
  p = two_terms(p, v, 3.43273939e-07f, -3.5233877e-06f);
  p = two_terms(p, v, -4.39150654e-06f, 0.00021858087f);
  p = two_terms(p, v, -0.00125372503f, -0.00417768164f);
  p = two_terms(p, v, 0.246640727f, 1.50140941f);
  return p;
}

// Beyond, with v = sqrt(w) - 3.
CLX_INLINE Real erf_tail(Real v) {
  Real p = -0.000200214257f;
  p = two_terms(p, v, 0.000100950558f, 0.00134934322f);
  p = two_terms(p, v, -0.00367342844f, 0.00573950773f);
  p = two_terms(p, v, -0.0076224613f, 0.00943887047f);
  p = two_terms(p, v, 1.00167406f, 2.83297682f);
  return p;
}

#else

// For w < 6.25, with v = w - 3.125.
CLX_INLINE Real erf_centre(Real v) {
  Real p = -3.64441206401782e-21;
  p = two_terms(p, v, -1.6850591381820166e-19, 1.28584807152564e-18);
  p = two_terms(p, v, 1.1157877678025181e-17, -1.333171662854621e-16);
  p = two_terms(p, v, 2.0972767875968562e-17, 6.637638134358324e-15);
  p = two_terms(p, v, -4.054566272975207e-14, -8.151934197605472e-14);
  p = two_terms(p, v, 2.6335093153082323e-12, -1.2975133253453532e-11);
  p = two_terms(p, v, -5.415412054294628e-11, 1.0512122733215323e-09);
  p = two_terms(p, v, -4.112633980346984e-09, -2.9070369957882005e-08);
  p = two_terms(p, v, 4.2347877827932404e-07, -1.3654692000834679e-06);
  p = two_terms(p, v, -1.3882523362786469e-05, 0.00018673420803405714);
  p = two_terms(p, v, -0.000740702534166267, -0.006033670871430149);
  p = two_terms(p, v, 0.24015818242558962, 1.6536545626831027);
  return p;
}

// For w < 16, with v = sqrt(w) - 3.25.
CLX_INLINE Real erf_tail(Real v) {
  Real p = 2.2137376921775787e-09;
  p = two_terms(p, v, 9.075656193888539e-08, -2.7517406297064545e-07);
  p = two_terms(p, v, 1.8239629214389228e-08, 1.5027403968909828e-06);
  p = two_terms(p, v, -4.013867526981546e-06, 2.9234449089955446e-06);
  p = two_terms(p, v, 1.2475304481671779e-05, -4.7318229009055734e-05);
  p = two_terms(p, v, 6.828485145957318e-05, 2.4031110387097894e-05);
  p = two_terms(p, v, -0.0003550375203628475, 0.0009532893797373805);
  p = two_terms(p, v, -0.0016882755560235047, 0.002491442096107851);
  p = two_terms(p, v, -0.003751208507569241, 0.005370914553590064);
  p = two_terms(p, v, 1.0052589676941592, 3.0838856104922208);
  return p;
}

// Beyond, with v = sqrt(w) - 5.
CLX_INLINE Real erf_far_tail(Real v) {
  Real p = -2.7109920616438573e-11;
  p = two_terms(p, v, -2.555641816996525e-10, 1.5076572693500548e-09);
  p = two_terms(p, v, -3.789465440126737e-09, 7.61570120807834e-09);
  p = two_terms(p, v, -1.496002662714924e-08, 2.914795345090108e-08);
  p = two_terms(p, v, -6.771199775845234e-08, 2.2900482228026655e-07);
  p = two_terms(p, v, -9.9298272942317e-07, 4.526062597223154e-06);
  p = two_terms(p, v, -1.968177810553167e-05, 7.599527703001776e-05);
  p = two_terms(p, v, -0.00021503011930044477, -0.00013871931833623122);
  p = two_terms(p, v, 1.0103004648645344, 4.849906401408584);
  return p;
}

#endif

// A scalar float has no branch, so that a CPU device can run work-items in vector lanes.
#if WIDTH == 1 && BITS == 32
#define TAIL_LINKAGE CLX_INLINE
#else
#define TAIL_LINKAGE CLX_RARE
#endif

TAIL_LINKAGE Real erf_tails(Real w) {
  Real root = square_root(w);
#if BITS == 32
  return erf_tail(root - 3);
#else
  return w < 16 ? erf_tail(root - 3.25f) : erf_far_tail(root - 5);
#endif
}

// -ln(1 - s), as XLA has it. Up to s = sqrt(2) - 1 it uses Cephes's rational function, which is
// only good up to 0.3, and falls short by as much as 2^-46. A power that meets the shortfall at
// that end follows it to 2^-53 throughout. A float is too coarse to show any of this.
CLX_INLINE Real xla_log(Real s) {
  Real twice = minus_two_log((Split){(Real)1, -s});
#if BITS == 64
  const Scalar onset = 0.28515625f;
  Real excess = s > onset && s < 0.41421356237309505 ? s - onset : (Real)0;
  Real square = excess * excess, fourth = square * square;
  twice = multiply_add(fourth * fourth, (Real)-3.677e-7, twice);
#endif
  return twice * 0.5f;
}

// For 0 < |x| < 1.
CLX_INLINE Real inverse_erf(Real x) {
  const Scalar reach = BY_TYPE(5, 6.25f);
  Real w = xla_log(rounded_product(x, x));
  Real ratio = erf_centre(w - reach * 0.5f);
  if (any_lane(w >= reach))
    ratio = w < reach ? ratio : erf_tails(w);
  return rounded_product(ratio, x);
}

#undef TAIL_LINKAGE
