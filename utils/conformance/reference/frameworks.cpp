#include "reference/frameworks.hpp"

#include <functional>
#include <numbers>
#include <numeric>
#include <utility>

namespace clx::reference {
namespace {

using U64 = std::uint64_t;
using Kind = Generator::Kind;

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

U64 low_bits(U64 x, int bits) { return x << (64 - bits) >> (64 - bits); }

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

/// erfinv(x) / x for x^2 = square. Newton's steps rise to the root of this concave function.
Accurate inverse_erf_ratio(Accurate square) {
  const Accurate x = std::sqrt(square);
  const Accurate complement = (1 - square) / (1 + x);
  Accurate y = std::sqrt(-std::log1p(-square) * std::numbers::pi_v<Accurate> / 4);
  for (Accurate step = y; std::abs(step) > y * 0x1p-40L; y += step) {
    const Accurate missing = x < 0.5L ? x - std::erf(y) : std::erfc(y) - complement;
    step = missing * std::exp(y * y) / (2 * std::numbers::inv_sqrtpi_v<Accurate>);
  }
  return y / x;
}

/// The square whose -ln(1 - square) is what XLA computes for this one. Its logarithm is Cephes's
/// log1p, used beyond the range that the coefficients were fitted for.
Accurate as_xla_sees(Accurate square) {
  if (square >= std::numbers::sqrt2_v<Accurate> - 1)
    return square;
  const Accurate x = -square;
  const auto at_x = [x](std::initializer_list<double> terms) {
    return std::accumulate(terms.begin(), terms.end(), Accurate{0},
                           [x](Accurate sum, double term) { return sum * x + term; });
  };
  const Accurate p = at_x({4.5270000862445199635e-5, 4.9854102823193375972e-1,
                           6.5787325942061044847, 29.911919328553073277, 60.949667980987787058,
                           57.112963590585538103, 20.039553499201281260});
  const Accurate q = at_x({1, 15.062909083469192043, 83.047565967967209469, 221.76239823732856465,
                           309.09872225312059775, 216.42788614495947685, 60.118660497603843919});
  return -std::expm1(x - x * x / 2 + x * x * x * p / q);
}

U64 native_bits(const Generator &g, U64 index, int bits) {
  return static_cast<U64>(g.words(Uint128{index} * (bits / 32), bits / 32));
}

U64 product(Shape::const_iterator first, Shape::const_iterator last) {
  return std::accumulate(first, last, U64{1}, std::multiplies<>());
}

/// A shape as [outer, extent, inner] about its split axis.
struct Axes {
  std::ptrdiff_t axis = 0;
  U64 outer = 1;
  U64 extent = 1;
  U64 inner = 1;

  explicit Axes(const Shape &shape) {
    if (shape.empty())
      return;
    auto split = std::ranges::find_if(shape, [](U64 d) { return d % 2 == 0; });
    if (split == shape.end())
      split = std::ranges::max_element(shape);
    axis = split - shape.begin();
    outer = product(shape.begin(), split);
    extent = *split;
    inner = product(split + 1, shape.end());
  }

  [[nodiscard]] U64 halved() const { return (extent + 1) / 2; }
  /// Of an element: o * H + d / 2, and d % 2.
  [[nodiscard]] U64 pair(U64 e) const {
    return e / inner / extent * halved() + e / inner % extent / 2;
  }
  [[nodiscard]] U64 side(U64 e) const { return e / inner % extent % 2; }
};

Words jax_block(JaxKey k, U64 a, U64 b) {
  return threefry2x32({a, b}, {low_bits(k.words, 32), k.words >> 32});
}

/// Word j of the non-partitionable list of q words.
U64 legacy_word(JaxKey k, U64 q, U64 j) {
  const U64 h = (q + 1) / 2;
  if (j >= h)
    return jax_block(k, j - h, j)[1];
  return jax_block(k, j, j + h < q ? j + h : 0)[0];
}

template <typename F>
F tf_fraction(const Generator &g, U64 index) {
  const U64 element = native_bits(g, index, 8 * sizeof(F));
  return low_fraction<F>(sizeof(F) == 8 ? std::rotl(element, 32) : element);
}

} // namespace

std::optional<U64> element_count(const Shape &shape) {
  if (std::ranges::any_of(shape, [](U64 d) { return d > INT64_MAX; }))
    return {};
  if (std::ranges::find(shape, 0) != shape.end())
    return 0;
  Uint128 count = 1;
  for (const U64 extent : shape) {
    count *= extent;
    if (count > INT64_MAX)
      return {};
  }
  return static_cast<U64>(count);
}

U64 xla_bits(const Generator &g, Element e) {
  if (g.kind == Kind::philox || e.bits == 64)
    return native_bits(g, e.index, e.bits);
  const Axes axes(e.shape);
  const U64 block = axes.pair(e.index) * axes.inner + e.index % axes.inner;
  return native_bits(g, 2 * block + axes.side(e.index), 32);
}

U64 xla_uniform(const Generator &g, Element e, Bounds bounds) {
  return in_type(e.bits, [&]<typename F>(F) { return fused_uniform<F>(xla_bits(g, e), bounds); });
}

U64 xla_uniform_int(const Generator &g, Element e, Bounds bounds) {
  const U64 span = low_bits(bounds.high - bounds.low, e.bits);
  const U64 word = xla_bits(g, e);
  return low_bits(bounds.low + (span == 0 ? word : word % span), e.bits);
}

Shape xla_normal_shape(const Shape &shape) {
  if (shape.empty())
    return {2};
  const Axes axes(shape);
  Shape uniforms = shape;
  uniforms.insert(uniforms.begin() + axes.axis + 1, 2);
  uniforms[axes.axis] = axes.halved();
  return uniforms;
}

U64 xla_normal(const Generator &g, Element e) {
  const Axes axes(e.shape);
  const Shape uniforms = xla_normal_shape(e.shape);
  const auto word = [&](U64 side) {
    const U64 index = (2 * axes.pair(e.index) + side) * axes.inner + e.index % axes.inner;
    return xla_bits(g, {uniforms, index, e.bits});
  };
  return in_type(e.bits, [&]<typename F>(F) {
    return polar<F>(std::max<F>(top_fraction<F>(word(0)), 1e-7F),
                    two_pi<F> * top_fraction<F>(word(1)), axes.side(e.index));
  });
}

U64 xla_blocks(Kind kind, const Shape &shape, int bits) {
  const Uint128 count = product(shape.begin(), shape.end());
  if (kind == Kind::philox)
    return static_cast<U64>((count * std::max(bits, 32) + 127) / 128);
  const Axes axes(shape);
  return bits == 64 || count == 0 ? static_cast<U64>(count)
                                  : axes.outer * axes.halved() * axes.inner;
}

Generator tf_scramble(U64 low, U64 high) {
  const Uint128 y =
      Generator{Kind::philox, 0x02461e293ec8f720, Uint128{high} << 64 | low}.words(0, 4);
  return {Kind::philox, static_cast<U64>(y), y >> 64 << 64};
}

U64 tf_uniform(const Generator &g, Element e, Bounds bounds) {
  return in_type(e.bits, [&]<typename F>(F) {
    const F low = real<F>(bounds.low);
    return tf_fraction<F>(g, e.index) * (real<F>(bounds.high) - low) + low;
  });
}

U64 tf_normal(const Generator &g, Element e) {
  return in_type(e.bits, [&]<typename F>(F) {
    const F u = std::max(tf_fraction<F>(g, e.index & ~U64{1}), static_cast<F>(1e-7));
    return polar(u, static_cast<F>(two_pi<double> * tf_fraction<F>(g, e.index | 1)), e.index % 2);
  });
}

JaxKey jax_split(JaxKey k, U64 count, U64 index) {
  if (!k.partitionable)
    return {legacy_word(k, 2 * count, 2 * index) | legacy_word(k, 2 * count, 2 * index + 1) << 32,
            false};
  const Words y = jax_block(k, index >> 32, low_bits(index, 32));
  return {y[0] | y[1] << 32, true};
}

U64 jax_bits(JaxKey k, Element e) {
  if (k.partitionable) {
    const Words y = jax_block(k, e.index >> 32, low_bits(e.index, 32));
    return e.bits == 32 ? y[0] ^ y[1] : y[0] << 32 | y[1];
  }
  const U64 n = product(e.shape.begin(), e.shape.end());
  if (e.bits == 32)
    return legacy_word(k, n, e.index);
  return legacy_word(k, 2 * n, e.index) << 32 | legacy_word(k, 2 * n, n + e.index);
}

U64 jax_uniform(JaxKey k, Element e, Bounds bounds) {
  return in_type(e.bits, [&]<typename F>(F) {
    return std::max(fused_uniform<F>(jax_bits(k, e), bounds), real<F>(bounds.low));
  });
}

U64 jax_randint(JaxKey k, Element e, Bounds bounds, bool is_signed) {
  const U64 sign = is_signed ? U64{1} << (e.bits - 1) : 0;
  const bool is_empty = (bounds.high ^ sign) <= (bounds.low ^ sign);
  const U64 span = is_empty ? 1 : low_bits(bounds.high - bounds.low, e.bits);
  const U64 root = (U64{1} << e.bits / 2) % span;
  const U64 weight = low_bits(root * root, e.bits) % span;
  const U64 a = jax_bits(jax_split(k, 2, 0), e);
  const U64 b = jax_bits(jax_split(k, 2, 1), e);
  return low_bits(bounds.low + low_bits(a % span * weight + b % span, e.bits) % span, e.bits);
}

U64 jax_normal(JaxKey k, Element e) {
  return in_type(e.bits, [&]<typename F>(F) {
    const F x = 2 * top_fraction<F>(jax_bits(k, e)) + std::nextafter(F{-1}, F{0});
    return static_cast<F>(std::numbers::sqrt2_v<Accurate> * x *
                          inverse_erf_ratio(as_xla_sees(x * x)));
  });
}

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
