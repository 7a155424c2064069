// Every function of the host headers is constexpr. This needs no standard header, so that
// device_code.cu can take it to NVRTC.
#if __cplusplus >= 201703L
#include <clx/host.hpp>
#else
#include <clx/host.h>
#endif

#define ADD_DIVISOR(name, I, U)                                                                    \
  sum += static_cast<U>(clx_make_divisor_##name(static_cast<I>(x)).value);

// Gives 9x from the divisors, 11x + 26 from the generators and 2x from JAX.
CLX_HOST_DEVICE constexpr uint64_t use_host_h(uint64_t x) {
  uint64_t sum = static_cast<uint32_t>(clx_make_index_divisor(static_cast<int32_t>(x)).value);
  CLX_EACH_UNSIGNED_DIVISOR(ADD_DIVISOR)
  CLX_EACH_SIGNED_DIVISOR(ADD_DIVISOR)

  const clx_philox philox = clx_make_philox(1, x, 0);
  const clx_threefry threefry = clx_make_threefry(1, x);
  sum += clx_advance_philox(philox, 13).counter_low + clx_advance_threefry(threefry, 13).counter;
  sum += clx_position(clx_make_stream(1, 2, x));

  // Each of these advances by x blocks.
  const int64_t dims[] = {2, static_cast<int64_t>(x)};
  const clx_xla_shape s = clx_make_xla_shape(dims, 2);
  sum += clx_xla_advance_philox(philox, s, 64).counter_low;
  sum += clx_xla_advance_normal_philox(philox, s, 64).counter_low;
  sum += clx_xla_advance_threefry(threefry, s, 32).counter;
  sum += clx_xla_advance_normal_threefry(threefry, s, 32).counter;

  const clx_jax_legacy legacy = clx_make_jax_legacy(clx_make_jax_key(static_cast<int64_t>(x)), x);
  return sum + legacy.key.k1 + legacy.count;
}

static_assert(use_host_h(7) == 22 * 7 + 26, "host.h");

#if __cplusplus >= 201703L
template <typename Divisor, typename I>
CLX_HOST_DEVICE constexpr bool divides() {
  const Divisor d(I{7});
  const I n = 100;
  I rem = 0;
  return n / d == 14 && n % d == 2 && d.divmod(n).rem == 2 && d.divmod(n, &rem) == 14 && rem == 2 &&
         1000 / d == 142 && d == Divisor(d.value()) && d != Divisor();
}

#define ASSERT_DIVIDES(name, I, U) static_assert(divides<clx::divisor<I>, I>());
CLX_EACH_UNSIGNED_DIVISOR(ASSERT_DIVIDES)
CLX_EACH_SIGNED_DIVISOR(ASSERT_DIVIDES)
static_assert(divides<clx::divisor<wchar_t>, wchar_t>() &&
              divides<clx::divisor<const long>, long>());
static_assert(divides<clx::index_divisor, int>());
static_assert(alignof(clx::divisor<int64_t>) == 8 && alignof(clx::divisor<uint64_t>) == 8);
#endif
