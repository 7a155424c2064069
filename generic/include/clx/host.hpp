// Prepared divisors for C++17 hosts and CUDA device code. Each class holds exactly the bytes of its
// kernel-side struct, so it can be passed to clSetKernelArg or copied to a buffer as it is.
#ifndef CLX_HOST_HPP
#define CLX_HOST_HPP

#include <clx/host.h>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace clx {

/// What divmod returns.
template <typename I>
struct divmod_result {
  I quot;
  I rem;
};

template <typename I>
class divisor;

namespace detail {

// Chosen by size and sign, so that long and long long both work wherever one is int64_t.
template <std::size_t Size, bool Signed>
struct layout;

#define CLX_DEFINE_LAYOUT(name, I, U)                                                              \
  template <>                                                                                      \
  struct layout<sizeof(I), std::is_signed_v<I>> {                                                  \
    using type = clx_divisor_##name;                                                               \
    CLX_HOST_DEVICE static constexpr type make(I d) { return clx_make_divisor_##name(d); }         \
  };
CLX_EACH_UNSIGNED_DIVISOR(CLX_DEFINE_LAYOUT)
CLX_EACH_SIGNED_DIVISOR(CLX_DEFINE_LAYOUT)
#undef CLX_DEFINE_LAYOUT

/// The high half of a * b + c.
template <typename U>
CLX_HOST_DEVICE constexpr U multiply_high(U a, U b, U c) {
  if constexpr (sizeof(U) < 8) {
    return static_cast<U>((std::uint64_t{a} * b + c) >> (8 * sizeof(U)));
  } else {
#ifdef __SIZEOF_INT128__
    return static_cast<U>((static_cast<__uint128_t>(a) * b + c) >> 64);
#else
    constexpr U half = 0xffffffff;
    const U low = (a & half) * (b & half) + (c & half);
    const U cross = (a >> 32) * (b & half) + (c >> 32) + (low >> 32);
    return (a >> 32) * (b >> 32) + (cross >> 32) +
           (((a & half) * (b >> 32) + (cross & half)) >> 32);
#endif
  }
}

/// The high half of a * b, for a signed I.
template <typename I>
CLX_HOST_DEVICE constexpr I signed_multiply_high(I a, I b) {
  if constexpr (sizeof(I) < 8) {
    return static_cast<I>(std::int64_t{a} * b >> (8 * sizeof(I)));
  } else {
    // Read as unsigned, a negative factor is 2^64 too large.
    const auto x = static_cast<std::uint64_t>(a);
    const auto y = static_cast<std::uint64_t>(b);
    return static_cast<I>(multiply_high<std::uint64_t>(x, y, 0) - (a < 0 ? y : 0) -
                          (b < 0 ? x : 0));
  }
}

/// The operators of a Divisor, from its value() and its private quotient().
template <typename Divisor, typename I>
class operators {
  template <typename N>
  using if_number = std::enable_if_t<std::is_arithmetic_v<N>, int>;

public:
  template <typename N, if_number<N> = 0>
  [[nodiscard]] CLX_HOST_DEVICE constexpr auto divmod(N n) const {
    static_assert(std::is_integral_v<N> && sizeof(N) <= sizeof(decltype(+I{})),
                  "the dividend would lose bits: use a clx::divisor of its type, or cast it");
    const auto &self = static_cast<const Divisor &>(*this);
    if constexpr (sizeof(N) > sizeof(I)) {
      // An int, such as a literal, over a narrower divisor: C++ divides those as ints.
      using Wide = decltype(n + I{});
      return divisor<Wide>(static_cast<Wide>(self.value())).divmod(n);
    } else {
      const I quot = self.quotient(static_cast<I>(n));
      const auto product =
          static_cast<std::uint64_t>(quot) * static_cast<std::uint64_t>(self.value());
      return divmod_result<I>{quot, static_cast<I>(static_cast<std::uint64_t>(n) - product)};
    }
  }

  /// As clx_divmod in a kernel.
  template <typename N, typename R, if_number<N> = 0>
  CLX_HOST_DEVICE constexpr auto divmod(N n, R *rem) const {
    const auto result = divmod(n);
    static_assert(sizeof(R) >= sizeof(result.rem), "the remainder would lose bits");
    *rem = static_cast<R>(result.rem);
    return result.quot;
  }

  template <typename N, if_number<N> = 0>
  CLX_HOST_DEVICE friend constexpr auto operator/(N n, const Divisor &d) {
    return d.divmod(n).quot;
  }

  template <typename N, if_number<N> = 0>
  CLX_HOST_DEVICE friend constexpr auto operator%(N n, const Divisor &d) {
    return d.divmod(n).rem;
  }

  CLX_HOST_DEVICE friend constexpr bool operator==(const Divisor &a, const Divisor &b) {
    return a.value() == b.value();
  }

  CLX_HOST_DEVICE friend constexpr bool operator!=(const Divisor &a, const Divisor &b) {
    return a.value() != b.value();
  }
};

} // namespace detail

/// A clx_divisor_I. Nothing traps: MIN / -1 is MIN with remainder 0, and n / 0 is 0 with remainder
/// n.
template <typename I>
class divisor : public detail::operators<divisor<I>, I> {
  static_assert(std::is_integral_v<I> && !std::is_same_v<I, bool>, "a divisor is an integer");
  using layout = detail::layout<sizeof(I), std::is_signed_v<I>>;

public:
  constexpr divisor() = default;
  CLX_HOST_DEVICE constexpr explicit divisor(I d) : prepared_(layout::make(d)) {}

  [[nodiscard]] CLX_HOST_DEVICE constexpr I value() const { return prepared_.value; }

private:
  friend class detail::operators<divisor, I>;

  [[nodiscard]] CLX_HOST_DEVICE constexpr I quotient(I n) const {
    if constexpr (std::is_unsigned_v<I>) {
      using U = decltype(prepared_.multiplier);
      return static_cast<I>(detail::multiply_high<U>(n, prepared_.multiplier, prepared_.addend) >>
                            prepared_.shift);
    } else {
      // Unsigned arithmetic wraps, as it must for MIN over 1 or -1.
      const auto wrapping = [](auto x) { return static_cast<std::uint64_t>(x); };
      const auto scaled = static_cast<I>(
          wrapping(detail::signed_multiply_high<I>(n, prepared_.multiplier)) + wrapping(n));
      return static_cast<I>((wrapping(scaled >> prepared_.shift) + wrapping(n < 0)) *
                            wrapping(prepared_.sign));
    }
  }

  typename layout::type prepared_ = layout::make(1);
};

/// A clx_index_divisor, for d >= 1 and n >= 0. Outside that domain a result is unspecified.
class index_divisor : public detail::operators<index_divisor, std::int32_t> {
public:
  constexpr index_divisor() = default;
  CLX_HOST_DEVICE constexpr explicit index_divisor(std::int32_t d)
      : prepared_(clx_make_index_divisor(d)) {}

  [[nodiscard]] CLX_HOST_DEVICE constexpr std::int32_t value() const { return prepared_.value; }

  /// n / value() is (n * magic()) >> shift(). The wide type makes that product wide enough.
  [[nodiscard]] CLX_HOST_DEVICE constexpr std::uint64_t magic() const { return prepared_.magic; }
  [[nodiscard]] CLX_HOST_DEVICE constexpr int shift() const {
    return static_cast<int>(prepared_.shift);
  }

private:
  friend class detail::operators<index_divisor, std::int32_t>;

  [[nodiscard]] CLX_HOST_DEVICE constexpr std::int32_t quotient(std::int32_t n) const {
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(n) * magic() >> shift());
  }

  clx_index_divisor prepared_ = clx_make_index_divisor(1);
};

} // namespace clx

#endif
