#pragma once

#include <cstdint>
#include <string_view>

namespace clx::conformance {

/// The source of seeded inputs: SplitMix64 (Steele, Lea and Flood, 2014). Unlike the standard
/// distributions, it gives the same values with every C++ library.
class Random {
public:
  /// A separate sequence for each seed, label and index.
  explicit Random(std::uint64_t seed, std::string_view label = {}, std::uint64_t index = 0)
      : state_(seed) {
    for (const char letter : label)
      state_ = next() ^ static_cast<unsigned char>(letter);
    state_ = next() ^ index;
    state_ = next();
  }

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
  }

  /// `count` random bits, 0 to 64.
  std::uint64_t bits(int count) { return count == 0 ? 0 : next() >> (64 - count); }

  /// In [0, bound).
  std::uint64_t below(std::uint64_t bound) {
    __extension__ using Wide = unsigned __int128;
    return static_cast<std::uint64_t>(Wide{next()} * bound >> 64);
  }

  /// In [low, high].
  int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }

private:
  std::uint64_t state_;
};

} // namespace clx::conformance
