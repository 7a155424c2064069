// Philox and Threefry, computed by Random123.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace clx::reference {

/// A counter, key or block, word 0 first. A cipher reads only as many words and bits as it has.
using Words = std::array<std::uint64_t, 4>;

struct Cipher {
  std::string_view name;
  int word_bits;
  std::size_t words;
  std::size_t key_words;
  unsigned default_rounds;
  unsigned most_rounds; ///< That Random123 can run.
  Words (*encrypt)(const Words &counter, const Words &key, unsigned rounds);

  [[nodiscard]] Words operator()(const Words &counter, const Words &key) const {
    return encrypt(counter, key, default_rounds);
  }
};

extern const std::array<Cipher, 8> ciphers;
extern const Cipher &philox4x32;
extern const Cipher &philox4x64;
extern const Cipher &threefry2x32;

/// The counter that the default rounds turn into `block`.
Words decrypt_philox4x32(const Words &block, const Words &key);
Words decrypt_threefry2x32(const Words &block, const Words &key);

} // namespace clx::reference
