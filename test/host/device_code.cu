// The host headers in CUDA device code, for nvcc and NVRTC. This is compiled and not run.
#include "every_function.cpp"

template <typename Divisor, typename I>
__global__ void divide(const I *n, I *out, Divisor from_host) {
  constexpr Divisor constant(7);
  const Divisor prepared(n[1]);
  I rem = 0;
  out[0] = n[0] / from_host;
  out[1] = n[0] % constant;
  out[2] = prepared.divmod(n[0]).quot;
  out[3] = prepared.divmod(n[0], &rem);
  out[4] = rem;
  out[5] = prepared == from_host || prepared != Divisor() ? prepared.value() : 100 / from_host;
}

#define INSTANTIATE(name, I, U) template __global__ void divide(const I *, I *, clx::divisor<I>);
CLX_EACH_UNSIGNED_DIVISOR(INSTANTIATE)
CLX_EACH_SIGNED_DIVISOR(INSTANTIATE)
template __global__ void divide(const int *, int *, clx::index_divisor);

__global__ void prepare(uint64_t *out, clx::index_divisor d) {
  out[0] = out[0] * d.magic() >> d.shift();
  out[1] = use_host_h(out[1]);
}
