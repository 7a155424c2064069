// Divisors, and the dividends at which each is most likely to go wrong.
#pragma once

#include "checks/divisor/kinds.hpp"
#include "core/random.hpp"

namespace clx::conformance::divisor {

/// Every width divides this, so a work-item's lanes can share a divisor.
inline constexpr std::size_t run_length = 48;

struct Pairs {
  Values n, d;

  /// Adds one divisor's dividends, repeated to fill whole runs. Each call starts one lane later.
  void add(Bits divisor, std::span<const Bits> dividends);
  /// The same pairs, ordered so that neighbours have different divisors.
  [[nodiscard]] Pairs interleaved() const;
};

/// The ends of the range, and the multiple of d nearest each end with its two neighbours. The error
/// of a multiply and a shift grows with |n| and shows first beside a multiple, so a divisor that is
/// right at these is right at all.
constexpr std::array<Bits, 8> critical_dividends(const Kind &kind, Bits d) {
  const Bits magnitude = d > kind.greatest() ? -d & kind.mask() : std::max<Bits>(d, 1);
  const Bits high = kind.greatest() - kind.greatest() % magnitude;
  const Bits low = kind.has_negatives() ? kind.least() + kind.least() % magnitude : magnitude;
  std::array dividends{kind.least(), kind.greatest(), low - 1, low,
                       low + 1,      high - 1,        high,    high + 1};
  for (Bits &n : dividends)
    n &= kind.mask();
  return dividends;
}

/// 0, 1, -1, the ends of the range and a few others: little enough for an interpreter.
Values edge_divisors(const Kind &kind);
/// Those, every power of two with its neighbours and their negatives, and seeded ones of each size.
Values many_divisors(const Kind &kind, Random &random);

/// Each divisor with its critical dividends, small ones and seeded ones.
Pairs critical_pairs(const Kind &kind, const Values &divisors, Random &random);
/// Each divisor with every dividend.
Pairs all_pairs(const Kind &kind, const Values &divisors);

Values consecutive(Bits first, std::size_t count);

} // namespace clx::conformance::divisor
