#include "host_peers.hpp"

#include "measure.hpp"

// The widest vectors of the processor that this is built for.
#if defined(__AVX512DQ__)
#define LIBDIVIDE_AVX512
#define VECTOR(kind) __m512##kind
#define FOR_FLOAT(function) Sleef_##function##f16_avx512f
#define FOR_DOUBLE(function) Sleef_##function##d8_avx512f
#elif defined(__AVX2__) && defined(__FMA__)
#define LIBDIVIDE_AVX2
#define VECTOR(kind) __m256##kind
#define FOR_FLOAT(function) Sleef_##function##f8_avx2
#define FOR_DOUBLE(function) Sleef_##function##d4_avx2
#else
#define LIBDIVIDE_SSE2
#define VECTOR(kind) __m128##kind
#define FOR_FLOAT(function) Sleef_##function##f4
#define FOR_DOUBLE(function) Sleef_##function##d2
#endif

// GCC 12 warns of its own AVX-512 intrinsics (its bug 105593).
#if __GNUC__ == 12
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif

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
  for_each_vector<VECTOR()>(out, FOR_FLOAT(fmod), x, y);
}

template <>
void sleef_fmod(double *out, const double *x, const double *y) {
  for_each_vector<VECTOR(d)>(out, FOR_DOUBLE(fmod), x, y);
}

template <>
void sleef_remainder(float *out, const float *x, const float *y) {
  for_each_vector<VECTOR()>(out, FOR_FLOAT(remainder), x, y);
}

template <>
void sleef_remainder(double *out, const double *x, const double *y) {
  for_each_vector<VECTOR(d)>(out, FOR_DOUBLE(remainder), x, y);
}

template <typename I, bool BranchFree>
void libdivide_pass(I *out, const I *n, I d) {
  const libdivide::divider<I, BranchFree ? libdivide::BRANCHFREE : libdivide::BRANCHFULL> by(d);
  for_each_vector<VECTOR(i)>(
      out, [by](VECTOR(i) v) { return v / by; }, n);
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
