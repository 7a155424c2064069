// The library's own distributions. A row gets every check of a draw, at every width and from every
// source, and its name becomes an operation of the `random` family of cases.
#include "checks/random/distribution.hpp"
#include "reference/normal.hpp"
#include "reference/uniform.hpp"

#include <stdexcept>

namespace clx::conformance::random {
namespace {

Distribution raw(std::string_view name, Scalar type, unsigned words) {
  return {.name = name,
          .type = type,
          .words = words,
          .value = [](const Element &element) { return static_cast<Bits>(element.words); },
          .cuts = uniform_cuts(0, std::ldexp(1, type.bits))};
}

Bits uniform_value(const Element &element) {
  const Scalar type = element.type;
  const Bits low = element.arguments[0];
  const Bits high = element.arguments[1];
  const Uint128 fraction = element.words << (128 - 32 * element.word_count);
  if (type.is_float())
    return reference::uniform_real(type.format(), fraction, low, high);
  if (!type.is_less(low, high))
    return low;
  return (low + reference::uniform_offset(fraction, (high - low) & type.mask())) & type.mask();
}

/// An integer span of three quarters of the type is where a modulo would be most biased.
std::array<Bits, 2> typical_bounds(Scalar type) {
  if (type.is_float())
    return {type.from_double(-1), type.from_double(3)};
  const Bits eighth = Bits{1} << (type.bits - 3);
  return {(type.is_signed() ? 5 : 1) * eighth, (type.is_signed() ? 3 : 7) * eighth};
}

Distribution uniform(std::string_view name, Scalar type, unsigned words) {
  const auto [low, high] = typical_bounds(type);
  return {.name = name,
          .type = type,
          .words = words,
          .parameters = {{.name = "low", .type = type, .typical = low, .must_be_finite = true},
                         {.name = "high", .type = type, .typical = high, .must_be_finite = true}},
          .any_arguments = any_interval,
          .value = uniform_value,
          .may_flush = true,
          .cuts = uniform_cuts(type.to_double(low), type.to_double(high))};
}

/// A half is a float, rounded.
Bits normal_value(const Element &element) {
  const Scalar working = element.type == f64 ? f64 : f32;
  const auto pair = reference::frozen_normals(working.format(),
                                              {static_cast<Bits>(element.words & working.mask()),
                                               static_cast<Bits>(element.words >> working.bits)});
  return element.type.from_double(working.to_double(pair[element.member]));
}

Distribution normal(std::string_view name, Scalar type, unsigned words) {
  return {.name = name,
          .type = type,
          .words = words,
          .group = 2,
          .value = normal_value,
          .cuts = normal_cuts(type.format()),
          // Enough for 92 beyond 3.75 on each side, where none at all would be rejected.
          .sample_size = 1 << 20};
}

} // namespace

const std::vector<Distribution> &distributions() {
  static const std::vector<Distribution> table{
      // The name, the type, and the words that an element takes.
      raw("random_uint", u32, 1),        raw("random_ulong", u64, 2),
      uniform("uniform_int", s32, 2),    uniform("uniform_uint", u32, 2),
      uniform("uniform_long", s64, 4),   uniform("uniform_ulong", u64, 4),
      uniform("uniform_half", f16, 1),   uniform("uniform_float", f32, 1),
      uniform("uniform_double", f64, 2), normal("normal_half", f16, 1),
      normal("normal_float", f32, 1),    normal("normal_double", f64, 2),
  };
  return table;
}

const Distribution &distribution_named(std::string_view name) {
  const auto found = std::ranges::find(distributions(), name, &Distribution::name);
  if (found == distributions().end())
    throw std::logic_error("no distribution is named " + std::string(name));
  return *found;
}

} // namespace clx::conformance::random
