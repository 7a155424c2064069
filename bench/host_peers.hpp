// Passes over a tile by libraries on the host, compiled at -O3 for the processor that builds them.
#pragma once

#include <cstdint>

namespace clx::bench::host {

template <typename F>
void sleef_fmod(F *out, const F *x, const F *y);
template <typename F>
void sleef_remainder(F *out, const F *x, const F *y);

/// Includes preparing the divisor, once.
template <typename I, bool BranchFree>
void libdivide_pass(I *out, const I *n, I d);

void philox(std::uint32_t *out, std::uint64_t key);
void threefry(std::uint32_t *out, std::uint64_t key);

} // namespace clx::bench::host
