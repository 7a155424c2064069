// IEEE 754 binary formats, on bit patterns: the host needs no half type, and its FPU has no say.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace clx::reference {

/// A finite magnitude: significand * 2^exponent.
struct Scaled {
  std::uint64_t significand;
  int exponent;
};

struct FloatFormat {
  int bits;
  int precision; ///< With the hidden bit.

  [[nodiscard]] constexpr std::uint64_t sign_bit() const { return 1ULL << (bits - 1); }
  [[nodiscard]] constexpr std::uint64_t least_normal() const { return 1ULL << (precision - 1); }
  [[nodiscard]] constexpr std::uint64_t infinity() const { return sign_bit() - least_normal(); }
  [[nodiscard]] constexpr std::uint64_t nan() const { return infinity() | least_normal() / 2; }
  [[nodiscard]] constexpr int bias() const { return (1 << (bits - precision - 1)) - 1; }
  /// The exponents of the last place of the least and of the greatest finite number.
  [[nodiscard]] constexpr int least_exponent() const { return 2 - bias() - precision; }
  [[nodiscard]] constexpr int greatest_exponent() const { return bias() + 1 - precision; }

  [[nodiscard]] constexpr std::uint64_t abs(std::uint64_t x) const { return x & ~sign_bit(); }
  [[nodiscard]] constexpr bool is_nan(std::uint64_t x) const { return abs(x) > infinity(); }
  [[nodiscard]] constexpr bool is_finite(std::uint64_t x) const { return abs(x) < infinity(); }
  [[nodiscard]] constexpr bool is_subnormal(std::uint64_t x) const {
    return abs(x) != 0 && abs(x) < least_normal();
  }

  [[nodiscard]] constexpr Scaled unpack(std::uint64_t x) const {
    const std::uint64_t binade = std::max<std::uint64_t>(abs(x) >> (precision - 1), 1) - 1;
    return {abs(x) - (binade << (precision - 1)), least_exponent() + static_cast<int>(binade)};
  }

  /// Rounds to nearest, ties to even. The significand is below 2^63.
  [[nodiscard]] constexpr std::uint64_t pack(Scaled value) const {
    std::uint64_t significand = value.significand;
    const int excess =
        std::max(64 - std::countl_zero(significand) - precision, least_exponent() - value.exponent);
    if (significand == 0 || excess > 63)
      return 0;
    if (value.exponent + excess > greatest_exponent())
      return infinity();
    if (excess > 0)
      significand =
          (significand + (1ULL << (excess - 1)) - 1 + (significand >> excess & 1)) >> excess;
    else
      significand <<= -excess;
    const auto binade = static_cast<std::uint64_t>(value.exponent + excess - least_exponent());
    return (binade << (precision - 1)) + significand;
  }

  [[nodiscard]] double to_double(std::uint64_t x) const {
    const Scaled scaled = unpack(x);
    double magnitude = std::ldexp(static_cast<double>(scaled.significand), scaled.exponent);
    if (!is_finite(x))
      magnitude = is_nan(x) ? std::numeric_limits<double>::quiet_NaN() : HUGE_VAL;
    return (x & sign_bit()) != 0 ? -magnitude : magnitude;
  }

  /// Rounds to nearest, ties to even.
  [[nodiscard]] std::uint64_t from_double(double x) const {
    if (std::isnan(x))
      return nan();
    const std::uint64_t sign = std::signbit(x) ? sign_bit() : 0;
    if (std::isinf(x))
      return sign | infinity();
    return sign | pack(FloatFormat{64, 53}.unpack(std::bit_cast<std::uint64_t>(x)));
  }
};

inline constexpr FloatFormat binary16{16, 11};
inline constexpr FloatFormat binary32{32, 24};
inline constexpr FloatFormat binary64{64, 53};

} // namespace clx::reference
