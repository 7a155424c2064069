#include "reference/remainder.hpp"

#include "reference/real.hpp"

namespace clx::reference {
namespace {

using std::uint64_t;
__extension__ using Wide = unsigned __int128;

/// The quotient is kept modulo this.
constexpr uint64_t quo_modulus = 128;

uint64_t signed_quo(uint64_t quotient, bool negative) {
  const auto low_bits = static_cast<std::uint32_t>(quotient % quo_modulus);
  return negative ? 0U - low_bits : low_bits;
}

/// value * 2^shift mod modulus, 64 bits at a time.
uint64_t shift_mod(uint64_t value, int shift, uint64_t modulus) {
  auto residue = static_cast<uint64_t>((Wide{value} << (shift % 64)) % modulus);
  for (int word = 0; word < shift / 64; ++word)
    residue = static_cast<uint64_t>((Wide{residue} << 64) % modulus);
  return residue;
}

/// a - b for b < a, where b's exponent is no greater. Three guard bits, the last of them sticky,
/// are enough for it to round correctly.
Scaled subtract(Scaled a, Scaled b) {
  const int shift = std::min(a.exponent - b.exponent, 63);
  const uint64_t guarded = b.significand << 3;
  const uint64_t sticky = (guarded >> shift << shift) != guarded ? 1 : 0;
  return {(a.significand << 3) - (guarded >> shift | sticky), a.exponent - 3};
}

} // namespace

Remainders mpfr_remainders(FloatFormat format, uint64_t x, uint64_t y) {
  Real dividend(format.precision, format.to_double(x));
  Real divisor(format.precision, format.to_double(y));
  Real result(format.precision);

  long quotient = 0;
  mpfr_remquo(result, &quotient, dividend, divisor, MPFR_RNDN);
  const double remainder = result.to_double();
  if (std::isnan(remainder))
    return {format.nan(), 0, format.nan(), format.nan()};

  mpfr_fmod(result, dividend, divisor, MPFR_RNDN);
  const double fmod = result.to_double();
  const bool opposite = ((x ^ y) & format.sign_bit()) != 0;
  // A sum in the subnormal range is exact, so MPFR's unbounded exponent rounds as the format does.
  if (opposite && fmod != 0)
    mpfr_add(result, result, divisor, MPFR_RNDN);
  const double floormod = std::copysign(result.to_double(), divisor.to_double());

  const auto quotient_bits = static_cast<uint64_t>(quotient);
  return {format.from_double(remainder),
          signed_quo(quotient < 0 ? -quotient_bits : quotient_bits, opposite),
          format.from_double(fmod), format.from_double(floormod)};
}

Remainders integer_remainders(FloatFormat format, uint64_t x, uint64_t y) {
  if (!format.is_finite(x) || format.is_nan(y) || format.abs(y) == 0)
    return {format.nan(), 0, format.nan(), format.nan()};
  const uint64_t x_sign = x & format.sign_bit();
  const uint64_t y_sign = y & format.sign_bit();
  const bool opposite = x_sign != y_sign;
  if (!format.is_finite(y))
    return {x, 0, x, opposite && format.abs(x) != 0 ? y : y_sign | format.abs(x)};

  const Scaled divisor = format.unpack(y);
  Scaled rest = format.unpack(x);
  uint64_t quotient = 0;
  if (rest.exponent >= divisor.exponent) {
    const uint64_t residue = shift_mod(rest.significand, rest.exponent - divisor.exponent,
                                       divisor.significand * quo_modulus);
    quotient = residue / divisor.significand;
    rest = {residue % divisor.significand, divisor.exponent};
  }

  // The distances to the multiples of y on either side. The lesser is exact; where the greater is
  // not, it stays the greater after rounding. Non-negative floats order as their bits do.
  const uint64_t below = format.pack(rest);
  const uint64_t above = format.pack(subtract(divisor, rest));
  const bool round_up = above < below + quotient % 2;
  return {round_up ? (x_sign ^ format.sign_bit()) | above : x_sign | below,
          signed_quo(quotient + (round_up ? 1 : 0), opposite), x_sign | below,
          y_sign | (opposite && below != 0 ? above : below)};
}

} // namespace clx::reference
