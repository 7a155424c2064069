// A normal's bits depend on every rounding on the way, so this lists those roundings, in the host's
// IEEE arithmetic. It says that devices agree; whether they are accurate is for MPFR to say.
#include "reference/normal.hpp"

#include <vector>

namespace clx::reference {
namespace {

/// Polynomials have their constant term first.
template <typename T>
struct Constants {
  std::uint64_t inverse_root_seed;
  int root_steps;
  T sqrt_2;
  std::array<T, 2> half_pi, two_ln_2;
  std::vector<T> log, sine, cosine;
};

const Constants<float> float_constants{
    .inverse_root_seed = 0x5f375a86,
    .root_steps = 2,
    .sqrt_2 = 0x1.6a09e6p+0f,
    .half_pi = {0x1.921fb6p+0f, -0x1.777a5cp-25f},
    .two_ln_2 = {0x1.62e43p+0f, -0x1.05c61p-28f},
    .log = {0x1p+0f, -0x1.55554ep-1f, 0x1.fffff6p-2f, -0x1.99a146p-2f, 0x1.555f12p-2f,
            -0x1.237c32p-2f, 0x1.fc0e4ep-3f, -0x1.e30a5ap-3f, 0x1.dd421ep-3f, -0x1.1ba91ap-3f},
    .sine = {-0x1.4abbcep-1f, 0x1.466bc2p-4f, -0x1.32ce1ep-8f, 0x1.4cb78p-13f},
    .cosine = {-0x1.3bd3ccp+0f, 0x1.03c1eap-2f, -0x1.55cb98p-6f, 0x1.db64dp-11f},
};

const Constants<double> double_constants{
    .inverse_root_seed = 0x5fe6eb50c7b537a9,
    .root_steps = 3,
    .sqrt_2 = 0x1.6a09e667f3bcdp+0,
    .half_pi = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54},
    .two_ln_2 = {0x1.62e42fefa39efp+0, 0x1.abc9e3b39803fp-55},
    .log = {0x1p+0,
            -0x1.555555555555dp-1,
            0x1.fffffffffff6cp-2,
            -0x1.9999999997477p-2,
            0x1.555555555e1a5p-2,
            -0x1.2492492636cdep-2,
            0x1.fffffffb251c6p-3,
            -0x1.c71c70b6b44c7p-3,
            0x1.999999ae6baccp-3,
            -0x1.745d4705e7388p-3,
            0x1.555582a1bbdb5p-3,
            -0x1.3b0ed90cbab54p-3,
            0x1.24898a3f38609p-3,
            -0x1.1159d346f9f3p-3,
            0x1.00c21835703a8p-3,
            -0x1.dd6c6c02092e4p-4,
            0x1.b5824020c9607p-4,
            -0x1.b92016abffa2ap-4,
            0x1.fd53903b01ea9p-4,
            -0x1.d481149a33bc6p-4,
            0x1.9774c2112fb48p-5},
    .sine = {-0x1.4abbce625be52p-1, 0x1.466bc6775a477p-4, -0x1.32d2cce5004d3p-8,
             0x1.50783208a138ep-13, -0x1.e3027e0ba0308p-19, 0x1.e4a9e65542af8p-25},
    .cosine = {-0x1.3bd3cc9be45dep+0, 0x1.03c1f081b5acp-2, -0x1.55d3c7e3cb242p-6,
               0x1.e1f5068688f61p-11, -0x1.a6d1eef498f36p-16, 0x1.f9ce24786af4fp-22,
               -0x1.b2f3f4445292bp-28},
};

template <typename T>
class Transform {
public:
  explicit Transform(const Constants<T> &constants) : c_(constants) {}

  [[nodiscard]] std::array<std::uint64_t, 2> operator()(PolarWords words) const {
    const T r = root(squared_radius(words.radius));
    const auto [sine, cosine] = direction(words.angle);
    return {std::bit_cast<Word>(r * sine), std::bit_cast<Word>(r * cosine)};
  }

private:
  using Word = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
  static constexpr int bits = 8 * sizeof(T);

  /// Horner's rule in x^2 on pairs of terms, and then in x for the constant.
  static T evaluate(const std::vector<T> &terms, T x) {
    T sum = terms.size() % 2 == 0 ? terms.back() : 0;
    for (std::size_t pair = (terms.size() - 1) / 2; pair-- != 0;)
      sum = std::fma(sum, x * x, std::fma(terms[2 * pair + 2], x, terms[2 * pair + 1]));
    return std::fma(sum, x, terms[0]);
  }

  /// (word + 1/2) * 2^exponent, as its leading part and the rest.
  static std::array<T, 2> halves(std::uint64_t word, int exponent) {
    const std::uint64_t rest = word % (1U << (bits - std::numeric_limits<T>::digits));
    return {std::ldexp(static_cast<T>(word - rest), exponent),
            std::ldexp(static_cast<T>(rest) + T{0.5}, exponent)};
  }

  [[nodiscard]] T squared_radius(std::uint64_t word) const {
    auto [high, low] = halves(word, -bits);
    T doublings = 0;
    for (; 2 * (high + low) <= c_.sqrt_2; ++doublings) {
      high *= 2;
      low *= 2;
    }
    const T f = high - 1 + low;
    const T tail = std::fma(f * f, evaluate(c_.log, f), doublings * c_.two_ln_2[1]);
    return std::fma(doublings, c_.two_ln_2[0], tail - 2 * f);
  }

  [[nodiscard]] T root(T x) const {
    const T guess =
        std::bit_cast<T>(static_cast<Word>(c_.inverse_root_seed - std::bit_cast<Word>(x) / 2));
    T g = x * guess;
    T h = guess / 2;
    for (int step = 0; step < c_.root_steps; ++step) {
      const T shortfall = std::fma(-g, h, T{0.5});
      g = std::fma(g, shortfall, g);
      h = std::fma(h, shortfall, h);
    }
    return std::fma(std::fma(-g, g, x), h, g);
  }

  [[nodiscard]] std::array<T, 2> direction(std::uint64_t word) const {
    constexpr std::uint64_t eighth = std::uint64_t{1} << (bits - 3);
    const std::uint64_t octant = word / eighth;
    const bool before_axis = octant % 2 != 0;
    const auto [high, low] =
        halves(before_axis ? eighth - 1 - word % eighth : word % eighth, 2 - bits);

    const T square = std::fma(high, high, low * (2 * high + low));
    const T tail = (high + low) * std::fma(square, evaluate(c_.sine, square), c_.half_pi[1]);
    const T size = std::fma(high, c_.half_pi[0], std::fma(low, c_.half_pi[0], tail));
    const T sine = before_axis ? -size : size;
    const T cosine = std::fma(square, evaluate(c_.cosine, square), T{1});

    const std::array<T, 4> cycle{sine, cosine, -sine, -cosine};
    const std::uint64_t axis = (octant + 1) / 2;
    return {cycle[axis % 4], cycle[(axis + 1) % 4]};
  }

  const Constants<T> &c_;
};

} // namespace

std::array<std::uint64_t, 2> frozen_normals(FloatFormat format, PolarWords words) {
  return format.bits == 32 ? Transform(float_constants)(words) : Transform(double_constants)(words);
}

} // namespace clx::reference
