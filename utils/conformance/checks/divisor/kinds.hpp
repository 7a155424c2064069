// The nine kinds of prepared divisor.
#pragma once

#include "core/types.hpp"

#include <clx/host.h>

#include <algorithm>
#include <bit>

namespace clx::conformance::divisor {

struct Kind {
  std::string_view label;  ///< Sets it apart in a check's name, where the type does not.
  std::string_view suffix; ///< Of clx_<suffix> and clx_make_<suffix>.
  Scalar type;
  /// What <clx/host.h> prepares, in words of the type's size.
  Values (*prepare_on_host)(Bits d);

  [[nodiscard]] constexpr bool is_index() const { return !label.empty(); }
  [[nodiscard]] constexpr bool has_negatives() const { return type.is_signed() && !is_index(); }
  /// The bits that a dividend or a divisor may have.
  [[nodiscard]] constexpr Bits mask() const { return is_index() ? greatest() : type.mask(); }
  [[nodiscard]] constexpr Bits greatest() const { return type.mask() >> int{type.is_signed()}; }
  [[nodiscard]] constexpr Bits least() const { return (greatest() + 1) & mask(); }

  [[nodiscard]] Type record() const {
    return Type::record("clx_" + std::string(suffix), prepare_on_host(1).size() * type.bits / 8,
                        type);
  }
};

template <typename Word, auto Make>
Values prepared_words(Bits d) {
  const auto prepared = Make(static_cast<decltype(Make(1).value)>(d));
  const auto words = std::bit_cast<std::array<Word, sizeof prepared / sizeof(Word)>>(prepared);
  return {words.begin(), words.end()};
}

inline constexpr std::array kinds{
    Kind{"", "divisor_char", s8, prepared_words<std::uint8_t, clx_make_divisor_char>},
    Kind{"", "divisor_uchar", u8, prepared_words<std::uint8_t, clx_make_divisor_uchar>},
    Kind{"", "divisor_short", s16, prepared_words<std::uint16_t, clx_make_divisor_short>},
    Kind{"", "divisor_ushort", u16, prepared_words<std::uint16_t, clx_make_divisor_ushort>},
    Kind{"", "divisor_int", s32, prepared_words<std::uint32_t, clx_make_divisor_int>},
    Kind{"", "divisor_uint", u32, prepared_words<std::uint32_t, clx_make_divisor_uint>},
    Kind{"", "divisor_long", s64, prepared_words<std::uint64_t, clx_make_divisor_long>},
    Kind{"", "divisor_ulong", u64, prepared_words<std::uint64_t, clx_make_divisor_ulong>},
    Kind{"index-", "index_divisor", s32, prepared_words<std::uint32_t, clx_make_index_divisor>},
};

/// The general divisor of a type.
constexpr const Kind &kind_of(Scalar type) { return *std::ranges::find(kinds, type, &Kind::type); }

} // namespace clx::conformance::divisor
