// The inverse error function by JAX's method. Rounding x^2 before it leaves 1 costs the tails
// thousands of ulp, and only the same rounding gives JAX's values there.

#include "compat/giles_polynomials.inc"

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
  Real twice = minus_two_log((TYPED(Split_)){(Real)1, -s});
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
