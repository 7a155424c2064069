// A generator as what it stands for: an endless array of 32-bit words.
#pragma once

#include "reference/cipher.hpp"

namespace clx::reference {

__extension__ using Uint128 = unsigned __int128;

struct Generator {
  enum class Kind { philox, threefry };

  Kind kind;
  std::uint64_t key;
  Uint128 counter; ///< Threefry reads its low half.

  [[nodiscard]] unsigned block_words() const { return kind == Kind::philox ? 4 : 2; }

  /// Up to four words from `first` on as one number, low word first.
  [[nodiscard]] Uint128 words(Uint128 first, unsigned count) const {
    const Cipher &cipher = kind == Kind::philox ? philox4x32 : threefry2x32;
    Words block{};
    Words wanted{};
    for (unsigned i = 0; i < count; ++i) {
      const auto place = static_cast<std::size_t>((first + i) % block_words());
      if (i == 0 || place == 0)
        block = cipher(split(counter + (first + i) / block_words()), split(key));
      wanted[i] = block[place];
    }
    return join(wanted);
  }

  /// The generator with this key whose first block is `block`, or for Threefry its low half.
  static Generator starting_with(Kind kind, std::uint64_t key, Uint128 block) {
    const auto decrypt = kind == Kind::philox ? decrypt_philox4x32 : decrypt_threefry2x32;
    return {kind, key, join(decrypt(split(block), split(key)))};
  }

private:
  static Words split(Uint128 x) {
    const auto word = [=](int i) { return static_cast<std::uint32_t>(x >> 32 * i); };
    return {word(0), word(1), word(2), word(3)};
  }
  static Uint128 join(const Words &x) {
    return Uint128{x[3] << 32 | x[2]} << 64 | x[1] << 32 | x[0];
  }
};

} // namespace clx::reference
