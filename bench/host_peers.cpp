#include "host_peers.hpp"

#include "measure.hpp"

#define LIBDIVIDE_AVX2
#include <Random123/philox.h>
#include <Random123/threefry.h>
#include <libdivide.h>
#include <sleef.h>

namespace clx::bench::host {
namespace {

template <typename Vector, typename T, typename Operation, typename... Inputs>
void for_each_vector(T *out, Operation operation, const Inputs *...inputs) {
  const auto load = [](const T *from) {
    Vector vector;
    std::memcpy(&vector, from, sizeof vector);
    return vector;
  };
#pragma GCC unroll 2
  for (std::size_t i = 0; i < tile; i += sizeof(Vector) / sizeof(T)) {
    const Vector result = operation(load(inputs + i)...);
    std::memcpy(out + i, &result, sizeof result);
  }
}

template <typename Generator>
void fill(std::uint32_t *out, std::uint64_t key) {
  using Counter = typename Generator::ctr_type;
  const typename Generator::key_type words{
      {static_cast<std::uint32_t>(key), static_cast<std::uint32_t>(key >> 32)}};
  for (std::uint32_t i = 0; i < tile / Counter::static_size; ++i) {
    const Counter block = Generator()(Counter{{i}}, words);
    for (std::size_t word = 0; word < Counter::static_size; ++word)
      out[i * Counter::static_size + word] = block[word];
  }
}

} // namespace

template <>
void sleef_fmod(float *out, const float *x, const float *y) {
  for_each_vector<__m256>(out, Sleef_fmodf8_avx2, x, y);
}

template <>
void sleef_fmod(double *out, const double *x, const double *y) {
  for_each_vector<__m256d>(out, Sleef_fmodd4_avx2, x, y);
}

template <>
void sleef_remainder(float *out, const float *x, const float *y) {
  for_each_vector<__m256>(out, Sleef_remainderf8_avx2, x, y);
}

template <>
void sleef_remainder(double *out, const double *x, const double *y) {
  for_each_vector<__m256d>(out, Sleef_remainderd4_avx2, x, y);
}

template <typename I, bool BranchFree>
void libdivide_pass(I *out, const I *n, I d) {
  const libdivide::divider<I, BranchFree ? libdivide::BRANCHFREE : libdivide::BRANCHFULL> by(d);
  for_each_vector<__m256i>(
      out, [by](__m256i v) { return v / by; }, n);
}

#define INSTANTIATE(I)                                                                             \
  template void libdivide_pass<I, false>(std::add_pointer_t<I>, const I *, I);                     \
  template void libdivide_pass<I, true>(std::add_pointer_t<I>, const I *, I)
INSTANTIATE(std::int32_t);
INSTANTIATE(std::uint32_t);
INSTANTIATE(std::int64_t);
INSTANTIATE(std::uint64_t);

void philox(std::uint32_t *out, std::uint64_t key) { fill<r123::Philox4x32>(out, key); }
void threefry(std::uint32_t *out, std::uint64_t key) { fill<r123::Threefry2x32>(out, key); }

} // namespace clx::bench::host
