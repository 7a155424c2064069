#include "reference/frameworks/shared.hpp"

#include <utility>

namespace clx::reference {

U64 Curand::uniform(int bits) {
  const U64 x = word();
  if (bits == 32)
    return bits_of(static_cast<float>(x) * 0x1p-32F + 0x1p-33F);
  return bits_of(static_cast<double>(x ^ word() << 21) * 0x1p-53 + 0x1p-54);
}

U64 Curand::short_uniform_double() { return bits_of(static_cast<double>(word() + 1) * 0x1p-32); }

Curand::Pair Curand::normal_pair(int bits) {
  const auto pair = []<typename F>(F u, F angle) {
    return Pair{bits_of(polar(u, angle, 0)), bits_of(polar(u, angle, 1))};
  };
  const U64 u = uniform(bits);
  if (bits == 64)
    return pair(real<double>(u), two_pi<double> * real<double>(uniform(64)));
  constexpr float a = two_pi<float> * 0x1p-32F;
  const auto y = static_cast<float>(word());
  return pair(real<float>(u), angle_ == Angle::fused ? std::fma(y, a, a / 2) : y * a + a / 2);
}

U64 Curand::normal(int bits) {
  std::optional<U64> &saved = saved_[bits / 64];
  if (const std::optional<U64> second = std::exchange(saved, std::nullopt))
    return *second;
  const Pair pair = normal_pair(bits);
  saved = pair[1];
  return pair[0];
}

} // namespace clx::reference
