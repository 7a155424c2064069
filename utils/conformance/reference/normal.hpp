// The Box-Muller transform of two words as wide as the format, which is binary32 or binary64.
#pragma once

#include "reference/float_format.hpp"

#include <array>

namespace clx::reference {

struct PolarWords {
  std::uint64_t radius;
  std::uint64_t angle;
};

/// The bits that every device must give: r sin t, then r cos t.
std::array<std::uint64_t, 2> frozen_normals(FloatFormat format, PolarWords words);

/// How far a value is from the real number that it stands for.
struct Error {
  double ulps;     ///< In the last place of the real number's binade.
  double relative; ///< In units of 2^-precision: between one and two for each ulp.
};

/// By MPFR. Of r sin t and r cos t, of r alone, and of sin t and cos t alone.
std::array<Error, 2> normal_errors(FloatFormat format, PolarWords words,
                                   const std::array<std::uint64_t, 2> &normals);
Error radius_error(FloatFormat format, std::uint64_t word, std::uint64_t radius);
std::array<Error, 2> direction_errors(FloatFormat format, std::uint64_t word,
                                      const std::array<std::uint64_t, 2> &direction);

/// The factors of 32-bit words in double precision, for sweeps too long for MPFR. Their relative
/// error is below 2^-48.
double quick_radius(std::uint32_t word);
std::array<double, 2> quick_direction(std::uint32_t word);

} // namespace clx::reference
