// The arithmetic that the frameworks' references have in common.
#pragma once

#include "reference/frameworks.hpp"

#include <functional>
#include <numbers>
#include <numeric>

namespace clx::reference {

using U64 = std::uint64_t;

/// Eleven spare bits leave the rounding of a double result in doubt only next to a tie.
using Accurate = long double;
static_assert(std::numeric_limits<Accurate>::digits >= 64);

template <typename F>
using BitsOf = std::conditional_t<sizeof(F) == 4, std::uint32_t, U64>;

template <typename F>
F real(U64 bits) {
  return std::bit_cast<F>(static_cast<BitsOf<F>>(bits));
}

template <typename F>
U64 bits_of(F x) {
  return std::bit_cast<BitsOf<F>>(x);
}

/// Calls `action` with a zero of the floating type of this size, and gives the bits of its result.
template <typename Action>
U64 in_type(int bits, Action action) {
  return bits == 32 ? bits_of<float>(action(0.0F)) : bits_of<double>(action(0.0));
}

inline U64 low_bits(U64 x, int bits) { return x << (64 - bits) >> (64 - bits); }

template <typename F>
F low_fraction(U64 word) {
  constexpr int bits = std::numeric_limits<F>::digits - 1;
  return std::ldexp(static_cast<F>(low_bits(word, bits)), -bits);
}

template <typename F>
F top_fraction(U64 word) {
  return low_fraction<F>(word >> (8 * sizeof(F) - std::numeric_limits<F>::digits + 1));
}

template <typename F>
F fused_uniform(U64 word, Bounds bounds) {
  const F low = real<F>(bounds.low);
  return std::fma(top_fraction<F>(word), real<F>(bounds.high) - low, low);
}

template <typename F>
constexpr F two_pi = 2 * std::numbers::pi_v<F>;

template <typename F>
F polar(F u, F angle, U64 component) {
  const Accurate t = angle;
  const Accurate radius = std::sqrt(-2 * std::log(Accurate{u}));
  return static_cast<F>(radius * (component == 0 ? std::sin(t) : std::cos(t)));
}

inline U64 native_bits(const Generator &g, U64 index, int bits) {
  return static_cast<U64>(g.words(Uint128{index} * (bits / 32), bits / 32));
}

inline U64 product(Shape::const_iterator first, Shape::const_iterator last) {
  return std::accumulate(first, last, U64{1}, std::multiplies<>());
}

} // namespace clx::reference
