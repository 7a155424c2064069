// The steps that several frameworks share: counters in lanes, floating uniforms from words, and
// their Box-Muller transform.
#ifndef CLX_COMPAT_COMMON_H
#define CLX_COMPAT_COMMON_H

#include "random/draw.h"

// A constant of the current TYPE, from its float and its double spelling.
#define BY_TYPE(single, twice) PASTE(BY_TYPE_, TYPE)(single, twice)
#define BY_TYPE_float(single, twice) single
#define BY_TYPE_double(single, twice) twice

#define BODY "compat/common.h"
#include "gentype/ulong.inc"

#define BODY "compat/common.h"
#include "gentype/reals.inc"

#elif defined(TYPE) && !IS_FLOATING && WIDTH != 3

// 64-bit numbers, with each word in a vector of its own.
typedef struct {
  WIDE(uint) low, high;
} WIDE(Counters);

CLX_INLINE WIDE(Counters) words_of(WIDE(ulong) numbers) {
  return (WIDE(Counters)){CONVERT(WIDE(uint), numbers), CONVERT(WIDE(uint), numbers >> 32)};
}

// start, start + 1, ...
CLX_INLINE WIDE(Counters) WIDE(count_from)(ulong start) {
  WIDE(uint) low = (uint)start + WIDE(lane_numbers_uint)();
  WIDE(uint) carry = low < (uint)start ? (WIDE(uint))1 : (WIDE(uint))0;
  return (WIDE(Counters)){low, (uint)(start >> 32) + carry};
}

#elif IS_FLOATING

// The word's low, or top, FRACTION_BITS bits as a fraction in [0, 1).
CLX_INLINE Real low_fraction(Unsigned word) {
  Real u = AS(Real, (word & FRACTION_MASK) | POWER_BITS(0)) - 1;
#ifdef CLX_SOURCE_FORM
  // An fma there has the kernel's fast-math. A literal can make it a product or a sum, which would
  // be regrouped with that subtraction. Clearing the sign changes no value, but hides it.
  u = AS(Real, magnitude_bits(u));
#endif
  return u;
}

CLX_INLINE Real top_fraction(Unsigned word) { return low_fraction(word >> (BITS - FRACTION_BITS)); }

// a * b, rounded even if a sum follows. Under fast-math a back end fuses what no pragma can keep
// apart, so the product passes through an integer minimum. That only turns one NaN into another,
// but no compiler may drop it.
CLX_INLINE Real rounded_product(Real a, Real b) {
  Signed bits = AS(Signed, a * b);
  return AS(Real, bits < MAGNITUDE_MASK - 1 ? bits : (Signed)(MAGNITUDE_MASK - 1));
}

// For x = u * span + low. At u = 0 and low = +0 that is +0, even if the span is negative.
CLX_INLINE Real with_zero_added(Real x, Real u, Scalar low) {
  Mask adds_zeros = (AS(Signed, u) | AS(SignedScalar, low)) == 0;
  return AS(Real, adds_zeros ? AS(Signed, plus_zero(x)) : AS(Signed, x));
}

// XLA's uniform. Nothing keeps the result from rounding up to `high`.
CLX_INLINE Real fused_uniform(Unsigned word, Scalar low, Scalar high) {
  Real u = top_fraction(word);
  return with_zero_added(multiply_add(u, (Real)(high - low), (Real)low), u, low);
}

// XLA, TensorFlow and cuRAND round the angle in radians before they take its sine. Next to a zero
// of the sine that rounding is most of the value, so the same angle is formed here and then
// reduced.

// Of an angle in [0, 2 pi].
CLX_INLINE SineCosine direction_of_radians(Real angle) {
  // pi/2 in three parts. The second ends in two zero bits, so its multiples up to 4 are exact.
  const Real first = BY_TYPE(0x1.921fb6p+0f, 0x1.921fb54442d18p+0);
  const Real second = BY_TYPE(-0x1.777a6p-25f, 0x1.1a62633145c08p-54);
  const Real third = BY_TYPE(0x1.84698ap-48f, -0x1.1f1976b7ed8fcp-106);
  // 2/pi in two.
  const Split inverse = {BY_TYPE(0x1.45f306p-1f, 0x1.45f306dc9c883p-1),
                         BY_TYPE(0x1.b9391p-26f, -0x1.6b01ec5417056p-55)};

  // Cody and Waite's reduction to r + r_low radians past the nearest axis. `rough` is exact.
  Real axis = round_down(multiply_add(angle, inverse.high, (Real)0.5f));
  Real rough = multiply_add(axis, -first, angle);
  Real r = multiply_add(axis, -second, rough);
  Real r_low = multiply_add(axis, -third, multiply_add(axis, -second, rough - r));

  Real turns = rounded_product(r, inverse.high);
  Real turns_low = multiply_add(r_low, inverse.high, multiply_add(r, inverse.high, -turns));
  SineCosine near = sine_cosine((Split){turns, multiply_add(r, inverse.low, turns_low)});

  // The axis, modulo 4, in the top two bits.
  Unsigned quadrant = AS(Unsigned, axis + POWER(FRACTION_BITS)) << (BITS - 2);
  Mask steep = AS(Signed, quadrant << 1) < 0;
  return (SineCosine){
      flip_sign(steep ? near.cosine : near.sine, AS(Signed, quadrant)),
      flip_sign(steep ? near.sine : near.cosine, AS(Signed, quadrant ^ quadrant << 1))};
}

// The angle of a fraction of a turn, by way of the rounded 2 pi.
CLX_INLINE Real radians_of(Real fraction) {
  return rounded_product(fraction, (Real)BY_TYPE(0x1.921fb6p+2f, 0x1.921fb54442d18p+2));
}

// Two normals, for a normal u in (0, 1].
CLX_INLINE SineCosine polar(Real u, Real angle) {
  Real radius = square_root(minus_two_log((Split){u, (Real)0}));
  SineCosine unit = direction_of_radians(angle);
  return (SineCosine){radius * unit.sine, radius * unit.cosine};
}

#if WIDTH != 1 && WIDTH != 3
// Each sine before its cosine.
CLX_INLINE Real in_turn(HALVED(PASTE(SineCosine_, TYPE)) pairs) {
  return AS(Real, interleave(AS(HALVED(UnsignedScalar), pairs.sine),
                             AS(HALVED(UnsignedScalar), pairs.cosine)));
}
#endif

#endif
