// The logarithm, square root, sine and cosine behind every normal. Each step is an integer
// operation, a multiplication or an fma of normal numbers, and the few additions are exact or feed
// no other. So all devices round them alike, and fast-math finds nothing to fuse or regroup.
#ifndef CLX_MATH_ELEMENTARY_H
#define CLX_MATH_ELEMENTARY_H

#include "primitives/real.h"

#define Split TYPED(Split_)
#define SineCosine TYPED(SineCosine_)

#define BODY "math/elementary.h"
#include "gentype/reals.inc"

#elif defined(TYPE)

// A value with more bits than a Real: high + low.
typedef struct {
  Real high, low;
} Split;

typedef struct {
  Real sine, cosine;
} SineCosine;

CLX_INLINE Real linear(Real x, Scalar slope, Scalar offset) {
  return multiply_add(x, (Real)slope, (Real)offset);
}

#include "math/polynomials.inc"

// -2 ln u, for a normal u in (0, 1] whose high part has the leading bits or is 0.
CLX_INLINE Real minus_two_log(Split u) {
  // u * 2^k = 1 + f lies between sqrt(1/2) and sqrt(2). f is rounded once, however small it is.
  const SignedScalar sqrt_2 = POWER_BITS(0) + (0x6a09e667f3bcdL >> (52 - FRACTION_BITS));
  Signed k = AS(Signed, AS(Unsigned, sqrt_2 - AS(Signed, u.high + u.low)) >> FRACTION_BITS);
  Real scale = power_of_two(k);
  Real f = multiply_add(u.low, scale, multiply_add(u.high, scale, (Real)-1));

  Split unit = TYPED(two_ln_2_)();
  Real count = to_real(k);
  Real small = multiply_add(f * f, log_tail(f), count * unit.low);
  return multiply_add(count, unit.high, multiply_add(f, (Real)-2, small));
}

// For a normal or zero x >= 0. Halving the exponent field guesses 1/sqrt(x) to 3.5% (Lomont, "Fast
// Inverse Square Root", 2003); Goldschmidt's steps then square the error.
CLX_INLINE Real square_root(Real x) {
  const UnsignedScalar lomont = (UnsignedScalar)(BITS == 32 ? 0x5f375a86 : 0x5fe6eb50c7b537a9);
  Unsigned guess = lomont - (AS(Unsigned, x) >> 1);
  Real root = x * AS(Real, guess);
  Real half_inverse = AS(Real, guess - EXPONENT_UNIT);
#pragma unroll
  for (int i = 0; i < (BITS == 32 ? 2 : 3); ++i) {
    Real error = multiply_add(-root, half_inverse, (Real)0.5f);
    root = multiply_add(root, error, root);
    half_inverse = multiply_add(half_inverse, error, half_inverse);
  }
  return multiply_add(multiply_add(-root, root, x), half_inverse, root);
}

// Of t quarter turns, for |t| <= 1/2 and parts that do not cancel.
CLX_INLINE SineCosine sine_cosine(Split t) {
  Split half_pi = TYPED(half_pi_)();
  // Squaring the rounded sum would double its error, and cost the cosine a quarter of an ulp.
  Real square = multiply_add(t.high, t.high, t.low * multiply_add(t.high, (Real)2, t.low));
  Real small = (t.high + t.low) * multiply_add(square, sine_tail(square), half_pi.low);
  return (SineCosine){multiply_add(t.high, half_pi.high, multiply_add(t.low, half_pi.high, small)),
                      multiply_add(square, cosine_tail(square), (Real)1)};
}

#endif
