// The C++11 part of host_arguments.h. An argument initialises a clx_detail_argument, whose
// constructors see its type, so no macro has to take a list of arguments apart.
#ifndef CLX_DETAIL_HOST_ARGUMENTS_HPP
#define CLX_DETAIL_HOST_ARGUMENTS_HPP

#pragma GCC system_header

// A C header may be included inside extern "C".
extern "C++" {

template <bool, typename _type = int>
struct clx_detail_if {};
template <typename _type>
struct clx_detail_if<true, _type> {
  using _then = _type;
};

template <typename _type>
_type clx_detail_any();

template <typename _type>
void clx_detail_pass(_type);

/// Whether _to holds every _from: braces refuse to narrow, be it a number, an enum or a class.
template <typename _to, typename _from, typename = decltype(_to{clx_detail_any<_from>()})>
constexpr bool clx_detail_holds_all(int) {
  return true;
}
template <typename _to, typename _from>
constexpr bool clx_detail_holds_all(...) {
  return false;
}

/// The kinds of parameter. Each says whether a _to takes every _from.
struct clx_detail_number {
  template <typename _to, typename _from>
  static constexpr bool _takes() {
    return clx_detail_holds_all<_to, _from>(0);
  }
};
struct clx_detail_word {
  template <typename _to, typename _from>
  static constexpr bool _takes() {
    return sizeof(_to) == 8
               ? clx_detail_holds_all<int64_t, _from>(0) || clx_detail_holds_all<uint64_t, _from>(0)
               : clx_detail_holds_all<int32_t, _from>(0) ||
                     clx_detail_holds_all<uint32_t, _from>(0);
  }
};

#ifdef CLX_WARNS_BY_CALL

/// _to's range in terms of an integer _from. A bound that _from cannot reach wraps past 0.
template <typename _to, typename _from>
struct clx_detail_range {
  using _promoted = decltype(_from() + 0);
  static constexpr bool _is_floating = _promoted(0.5) != 0;
  static constexpr _to _max = _to(~0ULL >> (64 - 8 * sizeof(_to) + (_to(-1) < 0)));
  static constexpr _promoted _first = _is_floating ? 0 : _promoted(_to(~_max));
  static constexpr _promoted _last = _is_floating ? -1 : _promoted(_max);
};

// Calls `warning` unless T holds x. Even at -O0, GCC puts a constant argument in place of a const
// parameter x, and drops a branch that compares it with a constant. It folds nothing longer, hence
// a macro with a branch for each comparison. It would make x <= 0x7fffffff a conversion and a test
// of sign.
#define CLX_WARN_UNLESS_HOLDS(T, x, warning)                                                       \
  do {                                                                                             \
    using _range = clx_detail_range<T, decltype(x)>;                                               \
    if (_range::_is_floating ? CLX_HOLDS(T, x) : _range::_first > 0 || x >= _range::_first) {      \
      if (_range::_last < 0 || x < _range::_last)                                                  \
        break;                                                                                     \
      if (x == _range::_last)                                                                      \
        break;                                                                                     \
    }                                                                                              \
    CLX_WARN(warning);                                                                             \
  } while (false)

// A constant expression can make no such call.
#define CLX_WARN(warning) (__builtin_is_constant_evaluated() ? void() : warning())

#else
#define CLX_WARN_UNLESS_HOLDS(T, x, warning)
#define CLX_WARN(warning)
#endif

template <typename _type>
struct clx_detail_is_object {
  static constexpr bool _value = __is_class(_type) || __is_union(_type);
};
template <typename _type>
struct clx_detail_is_object<_type &> : clx_detail_is_object<_type> {};

/// A parameter of type _to and kind _kind, which converts from whatever _to does. A scalar comes by
/// value, as it may be a bit-field or a constant with no definition. An object may have no copy.
template <typename _kind, typename _to>
struct clx_detail_argument {
  template <typename _from, bool _is_object, bool _is_taken>
  using _if =
      typename clx_detail_if<clx_detail_is_object<_from>::_value == _is_object &&
                                 _kind::template _takes<_to, _from>() == _is_taken,
                             decltype(clx_detail_pass<_to>(clx_detail_any<_from>()))>::_then *;

  _to _value = 0;

  clx_detail_argument() = default;

  template <typename _from, _if<_from, false, true> = nullptr>
  CLX_SHARED_PRIVATE clx_detail_argument(_from _x) : _value(_x) {}

  template <typename _from, _if<_from, true, true> = nullptr>
  CLX_SHARED_PRIVATE clx_detail_argument(_from &&_x) : _value(static_cast<_from &&>(_x)) {}

  template <typename _from, _if<_from, false, false> = nullptr>
  CLX_ALWAYS_INLINED CLX_SHARED_PRIVATE clx_detail_argument(const _from _x)
      CLX_WARNS_UNLESS(CLX_HOLDS_CONSTANT(_to, _x), CLX_MAY_NOT_FIT)
      : _value(_x) {
    CLX_WARN_UNLESS_HOLDS(_to, _x, clx_detail_argument_may_not_fit);
  }

  template <typename _from, _if<_from, true, false> = nullptr>
  CLX_ALWAYS_INLINED CLX_SHARED_PRIVATE clx_detail_argument(_from &&_x)
      CLX_WARNS_UNLESS(CLX_HOLDS_CONSTANT(_to, static_cast<_from &&>(_x)), CLX_MAY_NOT_FIT)
      : _value(static_cast<_from &&>(_x)) {
    CLX_WARN(clx_detail_argument_may_not_fit);
  }

#ifdef CLX_WARNS_BY_CONDITION
  // Inside the standard library the 7 of emplace(7) is a temporary int of unknown value. Clang
  // shows the warning above even there, but not this one.
  template <typename _from, _if<_from, false, false> = nullptr,
            typename clx_detail_if<__is_same(_from, int)>::_then = 0>
  __attribute__((__deprecated__(CLX_MAY_NOT_FIT))) CLX_SHARED_PRIVATE
  clx_detail_argument(const _from &&_x)
      __attribute__((__enable_if__(!__builtin_constant_p(_x), "")))
      : _value(_x) {}
#endif

  CLX_HOST_DEVICE constexpr operator _to() const { return _value; }
};

/// What stands for a parameter of a function: itself, unless it is an integer.
template <typename _kind, typename _type, typename = void>
struct clx_detail_parameter {
  using _checked = _type;
};
template <typename _kind, typename _type>
struct clx_detail_parameter<_kind, _type, decltype(void(~_type()))> {
  using _checked = clx_detail_argument<_kind, _type>;
};

template <typename _kind, typename _result, typename... _parameter>
CLX_SHARED_PRIVATE _result
clx_detail_call(_result (*_function)(_parameter...),
                typename clx_detail_parameter<_kind, _parameter>::_checked... _arguments) {
  return _function(_arguments...);
}

/// A const object that converts to any type also converts to a clx_detail_argument, ambiguously. It
/// will give the parameter's own type, so a call that has one goes straight to the function.
template <typename _from,
          typename = decltype(clx_detail_pass<clx_detail_word>(clx_detail_any<_from>()))>
constexpr bool clx_detail_is_universal(int) {
  return true;
}
template <typename _from>
constexpr bool clx_detail_is_universal(...) {
  return false;
}

constexpr bool clx_detail_either(bool _a, bool _b = false, bool _c = false) {
  return _a || _b || _c;
}

template <
    typename _kind, typename _result, typename... _parameter, typename... _from,
    typename clx_detail_if<clx_detail_either(clx_detail_is_universal<_from>(0)...)>::_then = 0>
CLX_SHARED_PRIVATE _result clx_detail_call(_result (*_function)(_parameter...),
                                           _from &&..._arguments) {
  return _function(static_cast<_from &&>(_arguments)...);
}

} // extern "C++"

// These start with a name, so that :: can precede them.
#define CLX_CALL_1(f, A, ...) clx_detail_call<clx_detail_word>(f, __VA_ARGS__)
#define CLX_CALL_2(f, A, B, ...) clx_detail_call<clx_detail_word>(f, __VA_ARGS__)
#define CLX_CALL_3(f, A, B, C, ...) clx_detail_call<clx_detail_word>(f, __VA_ARGS__)
#ifdef CLX_WARNS_BY_CONDITION
#define CLX_PREPARE(f, T, ...) clx_detail_call<clx_detail_number>(f, __VA_ARGS__)
#else
// The plain call is not evaluated. It draws GCC's own -Woverflow, which a constant expression gets.
#define CLX_PREPARE(f, T, ...)                                                                     \
  clx_detail_call<clx_detail_number>(((void)__builtin_constant_p(f(__VA_ARGS__)), f), __VA_ARGS__)
#endif

#endif
