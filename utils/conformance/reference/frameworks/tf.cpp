#include "reference/frameworks/shared.hpp"

namespace clx::reference {
namespace {

template <typename F>
F tf_fraction(const Generator &g, U64 index) {
  const U64 element = native_bits(g, index, 8 * sizeof(F));
  return low_fraction<F>(sizeof(F) == 8 ? std::rotl(element, 32) : element);
}

} // namespace

Generator tf_scramble(U64 low, U64 high) {
  const Uint128 y =
      Generator{Generator::Kind::philox, 0x02461e293ec8f720, Uint128{high} << 64 | low}.words(0, 4);
  return {Generator::Kind::philox, static_cast<U64>(y), y >> 64 << 64};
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

} // namespace clx::reference
