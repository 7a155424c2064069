#include "checks/random/distribution.hpp"

#include "reference/normal.hpp"
#include "reference/uniform.hpp"

#include <stdexcept>

namespace clx::conformance::random {
namespace {

Bits uniform_integer(Scalar type, Uint128 fraction, Bounds bounds) {
  const auto [low, high] = bounds;
  if (type.is_signed() ? type.sign_extend(low) >= type.sign_extend(high) : low >= high)
    return low;
  return (low + reference::uniform_offset(fraction, (high - low) & type.mask())) & type.mask();
}

Bits normal(Scalar type, Uint128 words, bool second) {
  const Scalar working = type == f64 ? f64 : f32;
  const Bits value = reference::frozen_normals(
      working.format(), {static_cast<Bits>(words & working.mask()),
                         static_cast<Bits>(words >> working.bits)})[second ? 1 : 0];
  return type.format().from_double(working.format().to_double(value));
}

} // namespace

Uint128 Distribution::first_from(Uint128 position) const {
  const unsigned step = words * group();
  return (position + step - 1) / step * group();
}

Uint128 Distribution::position_after(Uint128 end) const {
  return (end + group() - 1) / group() * group() * words;
}

Bits Distribution::element(const Generator &generator, Uint128 index, Bounds bounds) const {
  const Uint128 bits = generator.words((index - index % group()) * words, words * group());
  if (kind == Kind::raw)
    return static_cast<Bits>(bits);
  if (kind == Kind::normal)
    return normal(type, bits, index % 2 != 0);
  const Uint128 fraction = bits << (128 - 32 * words);
  return type.is_float() ? reference::uniform_real(type.format(), fraction, bounds.low, bounds.high)
                         : uniform_integer(type, fraction, bounds);
}

const Distribution &distribution_named(std::string_view name) {
  const auto *found = std::ranges::find(distributions, name, &Distribution::name);
  if (found == distributions.end())
    throw std::logic_error("no distribution is named " + std::string(name));
  return *found;
}

} // namespace clx::conformance::random
