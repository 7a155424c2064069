// The twelve distributions, and what the manual says their elements are.
#pragma once

#include "core/types.hpp"
#include "reference/generator.hpp"

namespace clx::conformance::random {

using reference::Generator;
using reference::Uint128;

struct Bounds {
  Bits low = 0;
  Bits high = 0;
};

struct Distribution {
  enum class Kind { raw, uniform, normal };

  std::string_view name; ///< Of its scalar function, without "clx_".
  Kind kind;
  Scalar type;
  unsigned words; ///< Of 32 bits, for each element.

  /// Elements that read the same words.
  [[nodiscard]] unsigned group() const { return kind == Kind::normal ? 2 : 1; }

  /// The index of the first element that reads no word before `position`.
  [[nodiscard]] Uint128 first_from(Uint128 position) const;
  /// The position after the last word that elements before `end` read.
  [[nodiscard]] Uint128 position_after(Uint128 end) const;

  [[nodiscard]] Bits element(const Generator &generator, Uint128 index, Bounds bounds) const;
};

inline constexpr std::array<Distribution, 12> distributions{{
    {"random_uint", Distribution::Kind::raw, u32, 1},
    {"random_ulong", Distribution::Kind::raw, u64, 2},
    {"uniform_int", Distribution::Kind::uniform, s32, 2},
    {"uniform_uint", Distribution::Kind::uniform, u32, 2},
    {"uniform_long", Distribution::Kind::uniform, s64, 4},
    {"uniform_ulong", Distribution::Kind::uniform, u64, 4},
    {"uniform_half", Distribution::Kind::uniform, f16, 1},
    {"uniform_float", Distribution::Kind::uniform, f32, 1},
    {"uniform_double", Distribution::Kind::uniform, f64, 2},
    {"normal_half", Distribution::Kind::normal, f16, 1},
    {"normal_float", Distribution::Kind::normal, f32, 1},
    {"normal_double", Distribution::Kind::normal, f64, 2},
}};

const Distribution &distribution_named(std::string_view name);

} // namespace clx::conformance::random
