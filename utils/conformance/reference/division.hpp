// Integer division by the host's own `/` and `%`. The host tests read this as C++17.
#pragma once

#include <cstdint>
#include <type_traits>

namespace clx::reference {

/// Two's complement, to be cut to the operands' size.
struct Division {
  std::uint64_t quotient;
  std::uint64_t remainder;
  std::uint64_t floor;
  std::uint64_t floormod;
  std::uint64_t ceiling;
};

/// Where C has no result: n / 0 is 0 with remainder n, and MIN / -1 wraps.
template <typename I>
constexpr Division divide(I n, I d) {
  const auto bits = [](auto value) { return static_cast<std::uint64_t>(value); };
  if (d == 0)
    return {0, bits(n), 0, bits(n), 0};
  if (std::is_signed_v<I> && d == static_cast<I>(-1))
    return {-bits(n), 0, -bits(n), 0, -bits(n)};

  const std::uint64_t q = bits(n / d);
  const std::uint64_t r = bits(n % d);
  if (r == 0)
    return {q, r, q, r, q};
  if ((n > 0) == (d > 0))
    return {q, r, q, r, q + 1};
  return {q, r, q - 1, r + bits(d), q};
}

} // namespace clx::reference
