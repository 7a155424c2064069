#include <clx/random.h>

// The discounted payoff of a European call on one path, in units of 2^-32. A path's normal depends
// on its index alone, and whole numbers add up to the same sum in any order.
kernel void payoffs(global ulong *out, clx_philox generator, ulong first_path) {
  const float spot = 100, strike = 100, rate = 0.05f, volatility = 0.2f, years = 1;
  size_t i = get_global_id(0);
  float z = clx_normal_float(generator, first_path + i);
  float drift = (rate - volatility * volatility / 2) * years;
  float price = spot * exp(drift + volatility * sqrt(years) * z);
  out[i] = convert_ulong_rte(exp(-rate * years) * fmax(price - strike, 0) * 0x1p32f);
}
