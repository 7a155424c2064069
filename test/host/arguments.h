/* What the calls that arguments.py writes can use. */
#ifdef __cplusplus
extern "C" {
#include <clx/host.h>
}
#else
#include <clx/host.h>
#endif

#include <stdbool.h>
#include <stdio.h>

__extension__ typedef __int128 int128;

enum Small { SEVEN = 7 };
enum Large { BIG = 258 };

#define KEY_AND_COUNTER 1, 2, 3

static clx_philox philox;
static clx_threefry threefry;
const int64_t dims[] = {2, 4};
#define shape clx_make_xla_shape(dims, 2)

#ifdef __clang__
#pragma clang diagnostic ignored "-Wbraced-scalar-init"
#define ROW(i) static bool row_##i(void)
#else
/* GCC would merge rows that come to the same code, and warn of one. */
#define ROW(i) __attribute__((noipa)) static bool row_##i(void)
#endif

#ifndef __cplusplus

#define BRACED(Struct) (Struct)

/* C converts to a struct from no other type. */
#define EXACTLY(Struct)

#else

#if __cplusplus >= 201703L
#include <clx/host.hpp>
#include <optional>
#endif

#define BRACED(Struct) Struct

template <typename Expected>
struct Exactly {
  static Expected pass(Expected x) { return x; }
  template <typename Other>
  static void pass(Other) = delete;
};
#define EXACTLY(Type) Exactly<Type>::pass

template <typename, typename T>
T second(T x) {
  return x;
}

/* Like std::atomic, it has no copy. */
template <typename T>
struct Holder {
  explicit Holder(T x) : value(x) {}
  Holder(const Holder &) = delete;
  operator T() { return ++reads, value; }

  T value;
  int reads = 0;
};

/* Like a JSON value. */
struct Anything {
  template <typename T>
  operator T() const {
    return T(7);
  }
};

/* Before C++17, a reference to this would not link. */
template <typename T>
struct Undefined {
  static const T seven = 7;
};

#endif
