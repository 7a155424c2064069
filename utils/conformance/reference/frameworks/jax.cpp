#include "reference/frameworks/shared.hpp"

namespace clx::reference {
namespace {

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

} // namespace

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

} // namespace clx::reference
