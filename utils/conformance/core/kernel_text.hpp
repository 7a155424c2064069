// The OpenCL C around probes.
//
// A kernel takes (uint which, uint items, in, out, [scratch,] arguments...). `in` and `out` hold
// one column for each variable: the values of all the items, without padding in 3-vectors.
#pragma once

#include "core/probe.hpp"

namespace clx::conformance {

/// Columns start at multiples of the size of the largest type.
inline constexpr std::size_t column_alignment = 128;

/// A program of probes that have one header. `which` is a probe's index here.
std::string program_text(std::span<const Probe *const> probes);

std::string kernel_name(const Probe &probe, std::size_t which);

/// The local memory that each work-item of the probe's kernel takes. If 0, it has no `scratch`.
std::size_t scratch_bytes(const Probe &probe);

} // namespace clx::conformance
