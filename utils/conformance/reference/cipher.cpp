#include "reference/cipher.hpp"

#include <Random123/philox.h>
#include <Random123/threefry.h>

#include <algorithm>
#include <bit>

namespace clx::reference {
namespace {

template <typename Array>
Array narrowed(const Words &words) {
  Array array{};
  std::copy_n(words.begin(), array.size(), array.begin());
  return array;
}

template <typename Counter, typename Key>
Words call(Counter (*function)(unsigned, Counter, Key), const Words &counter, const Words &key,
           unsigned rounds) {
  Words block{};
  std::ranges::copy(function(rounds, narrowed<Counter>(counter), narrowed<Key>(key)).v,
                    block.begin());
  return block;
}

template <auto function>
Words encrypt(const Words &counter, const Words &key, unsigned rounds) {
  return call(function, counter, key, rounds);
}

/// Modulo 2^32. An odd number is its own inverse to three bits, and each step doubles that.
consteval std::uint32_t inverse(std::uint32_t odd) {
  std::uint32_t x = odd;
  while (x * odd != 1)
    x *= 2 - x * odd;
  return x;
}

std::uint32_t high_half(std::uint64_t a, std::uint64_t b) {
  return static_cast<std::uint32_t>(a * b >> 32);
}

} // namespace

constinit const std::array<Cipher, 8> ciphers{{
    {"philox2x32", 32, 2, 1, 10, 16, encrypt<philox2x32_R>},
    {"philox4x32", 32, 4, 2, 10, 16, encrypt<philox4x32_R>},
    {"philox2x64", 64, 2, 1, 10, 16, encrypt<philox2x64_R>},
    {"philox4x64", 64, 4, 2, 10, 16, encrypt<philox4x64_R>},
    {"threefry2x32", 32, 2, 2, 20, 32, encrypt<threefry2x32_R>},
    {"threefry4x32", 32, 4, 4, 20, 72, encrypt<threefry4x32_R>},
    {"threefry2x64", 64, 2, 2, 20, 32, encrypt<threefry2x64_R>},
    {"threefry4x64", 64, 4, 4, 20, 72, encrypt<threefry4x64_R>},
}};
constinit const Cipher &philox4x32 = ciphers[1];
constinit const Cipher &philox4x64 = ciphers[3];
constinit const Cipher &threefry2x32 = ciphers[4];

Words decrypt_philox4x32(const Words &block, const Words &key) {
  auto x = narrowed<std::array<std::uint32_t, 4>>(block);
  for (std::uint32_t round = philox4x32.default_rounds; round-- != 0;) {
    const auto k0 = static_cast<std::uint32_t>(key[0] + round * PHILOX_W32_0);
    const auto k1 = static_cast<std::uint32_t>(key[1] + round * PHILOX_W32_1);
    const std::uint32_t x0 = x[3] * inverse(PHILOX_M4x32_0);
    const std::uint32_t x2 = x[1] * inverse(PHILOX_M4x32_1);
    x = {x0, x[0] ^ k0 ^ high_half(x2, PHILOX_M4x32_1), x2,
         x[2] ^ k1 ^ high_half(x0, PHILOX_M4x32_0)};
  }
  return {x[0], x[1], x[2], x[3]};
}

Words decrypt_threefry2x32(const Words &block, const Words &key) {
  constexpr std::array<int, 8> rotations{R_32x2_0_0, R_32x2_1_0, R_32x2_2_0, R_32x2_3_0,
                                         R_32x2_4_0, R_32x2_5_0, R_32x2_6_0, R_32x2_7_0};
  const auto keys =
      narrowed<std::array<std::uint32_t, 3>>({key[0], key[1], key[0] ^ key[1] ^ SKEIN_KS_PARITY32});
  auto [x0, x1] = narrowed<std::array<std::uint32_t, 2>>(block);
  for (std::uint32_t done = threefry2x32.default_rounds;; --done) {
    if (done % 4 == 0) {
      x0 -= keys[done / 4 % 3];
      x1 -= keys[(done / 4 + 1) % 3] + done / 4;
    }
    if (done == 0)
      return {x0, x1};
    x1 = std::rotr(x1 ^ x0, rotations[(done - 1) % 8]);
    x0 -= x1;
  }
}

} // namespace clx::reference
