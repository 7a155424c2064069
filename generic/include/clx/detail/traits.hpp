// What <clx/host.hpp> needs to know of a type. NVRTC has no <type_traits>.
#ifndef CLX_DETAIL_TRAITS_HPP
#define CLX_DETAIL_TRAITS_HPP

#ifndef __cpp_fold_expressions
#error "<clx/host.hpp> needs C++17; <clx/host.h> serves C99 and C++11"
#endif

namespace clx::detail {

template <typename _type, typename _other>
inline constexpr bool is_same = false;
template <typename _type>
inline constexpr bool is_same<_type, _type> = true;

template <typename _type, typename... _other>
inline constexpr bool is_one_of = (is_same<const volatile _type, const volatile _other> || ...);

template <typename _type>
inline constexpr bool is_integer =
    is_one_of<_type, bool, char, wchar_t, decltype(u8'0'), char16_t, char32_t, signed char, short,
              int, long, long long, unsigned char, unsigned short, unsigned, unsigned long,
              unsigned long long>;

template <typename _type>
inline constexpr bool is_signed = static_cast<_type>(-1) < _type{1};

template <bool>
struct enable_if {};
template <>
struct enable_if<true> {
  using int_type = int;
};

/// Keeps a template from taking any T but a number.
template <typename _type>
using if_number =
    typename enable_if<is_integer<_type> || is_one_of<_type, float, double, long double>>::int_type;

} // namespace clx::detail

#endif
