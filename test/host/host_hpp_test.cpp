// <clx/host.hpp> as C++17, against the host's own division.
#include <clx/host.hpp>

#include "core/random.hpp"
#include "reference/division.hpp"
#include "stored_bytes.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <string>
#include <vector>

namespace {

using clx::divisor;
using clx::index_divisor;
using Bits = std::uint64_t;

static_assert(divisor<int>().value() == 1 && index_divisor().value() == 1);
static_assert(-100 / divisor<int>(7) == -14 && -100 % divisor<int>(7) == -2);
static_assert(UINT64_MAX / divisor<std::uint64_t>(7) == 2635249153387078802);
static_assert(INT64_MIN / divisor<std::int64_t>(-1) == INT64_MIN);
static_assert(5 / divisor<int>(0) == 0 && 5 % divisor<int>(0) == 5);
static_assert(index_divisor(7).divmod(100).quot == 14 && index_divisor(7).divmod(100).rem == 2);
static_assert((INT32_MAX * index_divisor(7).magic()) >> index_divisor(7).shift() == INT32_MAX / 7);
static_assert(divisor<int>(7) == divisor<int>(7) && !(divisor<int>(7) == divisor<int>(-7)));
static_assert(index_divisor(7) != index_divisor() && !(index_divisor(1) != index_divisor()));

// A dividend converts to the divisor's type, except that an int over a narrower one stays an int.
static_assert(std::is_same_v<decltype(5 / divisor<long long>(2)), long long>);
static_assert(std::is_same_v<decltype(std::uint8_t{5} / divisor<std::uint8_t>(2)), std::uint8_t>);
static_assert(std::is_same_v<decltype(short{5} % index_divisor(2)), std::int32_t>);
static_assert(-1000 / divisor<std::uint8_t>(7) == -142 && 70000U % divisor<short>(9) == 7);
static_assert(21U / divisor<int>(-7) == -3 && 21U / divisor<short>(-7) == 21U / -7U);

/// Can be copied to a kernel as bytes, in place of Struct.
template <typename Class, typename Struct>
constexpr bool is_plain =
    std::is_trivially_copyable_v<Class> && std::is_standard_layout_v<Class> &&
    sizeof(Class) == sizeof(Struct) && std::alignment_of_v<Class> == std::alignment_of_v<Struct>;

static_assert(is_plain<index_divisor, clx_index_divisor>);

[[noreturn]] void fail(const std::string &message) {
  std::puts(message.c_str());
  std::exit(EXIT_FAILURE);
}

template <typename Divisor, typename I>
void expect_division(I n, const Divisor &d) {
  const clx::reference::Division expected = clx::reference::divide(n, d.value());
  const auto q = static_cast<I>(expected.quotient);
  const auto r = static_cast<I>(expected.remainder);
  I rem = 0;
  if (n / d != q || n % d != r || d.divmod(n).quot != q || d.divmod(n).rem != r ||
      d.divmod(n, &rem) != q || rem != r)
    fail(std::to_string(n) + " / " + std::to_string(d.value()) + " in " +
         std::to_string(8 * sizeof n) + " bits is not " + std::to_string(q) + " remainder " +
         std::to_string(r));
}

/// Both ends of the range, the multiples of d nearest them, and the neighbours of each.
template <typename I>
std::vector<I> critical_dividends(I d) {
  std::vector<I> dividends;
  for (const I end : {std::numeric_limits<I>::min(), std::numeric_limits<I>::max(), I{0}, d}) {
    const Bits multiple = static_cast<Bits>(end) - clx::reference::divide(end, d).remainder;
    for (const Bits centre : {static_cast<Bits>(end), multiple})
      for (const Bits n : {centre - 1, centre, centre + 1})
        dividends.push_back(static_cast<I>(n));
  }
  return dividends;
}

/// Every divisor of up to 16 bits, the powers of two with their neighbours, and seeded ones.
template <typename I, typename Test>
void for_each_divisor(Test test) {
  constexpr int bits = 8 * sizeof(I);
  const auto with_both_signs = [&](Bits d) {
    test(static_cast<I>(d));
    test(static_cast<I>(-d));
  };
  for (Bits d = 0; d <= Bits{1} << (bits <= 16 ? bits - 1 : 10); ++d)
    with_both_signs(d);
  if constexpr (bits > 16) {
    clx::conformance::Random random(1);
    for (int bit = 1; bit < bits; ++bit) {
      const Bits power = Bits{1} << bit;
      for (const Bits d : {power - 1, power, power + 1})
        with_both_signs(d);
      for (int i = 0; i < 100; ++i)
        with_both_signs(power + random.bits(bit));
    }
  }
}

// The warning that these calls draw is for arguments.py to test.
#pragma GCC diagnostic push
#ifdef __clang__
#pragma GCC diagnostic ignored "-Wuser-defined-warnings"
#else
#pragma GCC diagnostic ignored "-Wattribute-warning"
#endif
template <typename Divisor, typename I>
void expect_unsigned_dividends(const Divisor &d, I value) {
  using U = std::make_unsigned_t<I>;
  const auto magnitude = static_cast<U>(value < 0 ? -static_cast<U>(value) : static_cast<U>(value));
  for (const U n : critical_dividends(magnitude)) {
    const clx::reference::Division expected = clx::reference::divide(n, magnitude);
    const Bits q = value < 0 ? -expected.quotient : expected.quotient;
    if (n / d != static_cast<I>(q) || n % d != static_cast<I>(expected.remainder))
      fail("unsigned " + std::to_string(n) + " / " + std::to_string(value) + " is wrong");
  }
}
#pragma GCC diagnostic pop

template <typename I>
void test_divisor() {
  clx::conformance::Random random(2);
  for_each_divisor<I>([&](I value) {
    const divisor<I> d(value);
    if (d.value() != value)
      fail("value() is not " + std::to_string(value));
    for (const I n : critical_dividends(value))
      expect_division(n, d);
    expect_division(static_cast<I>(random.next()), d);
    if constexpr (std::is_signed_v<I>)
      expect_unsigned_dividends(d, value);
    if constexpr (sizeof(I) == 1)
      for (int n = 0; n < 256; ++n)
        expect_division(static_cast<I>(n), d);
  });
}

/// Outside the domain any result will do, but the sanitiser must find nothing.
void test_index_divisor() {
  for_each_divisor<std::int32_t>([](std::int32_t value) {
    const index_divisor d(value);
    for (const std::int32_t n : critical_dividends(value)) {
      [[maybe_unused]] const volatile std::int32_t unspecified = n % d;
      if (n >= 0 && value >= 1)
        expect_division(n, d);
    }
    if (value >= 1)
      expect_unsigned_dividends(d, value);
  });
}

/// Stored bytes still divide, and are still what the class holds.
template <typename Divisor, typename I>
void test_stored(I value, const char *text) {
  const Divisor made(value);
  Divisor stored;
  load_stored(&stored, sizeof stored, text);
  for (const I n : critical_dividends(value))
    if (n > 0 || !std::is_same_v<Divisor, index_divisor>)
      expect_division(n, stored);
  if (std::memcmp(&made, &stored, sizeof made) != 0)
    fail(std::to_string(value) + " is no longer stored as " + text);
}

#define TEST_STORED(name, I, d, text)                                                              \
  static_assert(is_plain<divisor<I>, clx_divisor_##name>);                                         \
  test_stored<divisor<I>, I>(d, text)

template <typename... I>
void test_divisors() {
  (test_divisor<I>(), ...);
}

} // namespace

int main() {
  test_divisors<std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t, std::uint32_t,
                std::int64_t, std::uint64_t, long long, char>();
  test_index_divisor();
  EACH_STORED_DIVISOR(TEST_STORED);
  test_stored<index_divisor>(7, STORED_INDEX_DIVISOR_7);
}
