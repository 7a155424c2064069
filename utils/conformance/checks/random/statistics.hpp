// Statistical tests. Each passes a sample from the right distribution but for a chance of about
// 10^-15, so that a failure under any seed is a fault. They return what they reject, in words.
#pragma once

#include "core/types.hpp"

#include <functional>

namespace clx::conformance::random {

using Findings = std::vector<std::string>;

/// A point of a distribution function.
struct Cut {
  double value;
  double share_below;
};

/// Of a continuous law, by the inverse of its distribution function. Like all cuts, they ascend,
/// and are dense enough in the tails to show one that is cut short.
std::vector<Cut> cuts_at(const std::function<double(double share)> &quantile);
std::vector<Cut> uniform_cuts(double low, double high);
/// For normals rounded to this format.
std::vector<Cut> normal_cuts(reference::FloatFormat format);

/// Tests the count below each cut, and the counts between them by chi-square.
Findings test_fit(std::span<const double> sample, std::span<const Cut> cuts);

/// Tests pairs of uniform 32-bit words: each bit for agreement, and the top bits' joint counts.
Findings test_independence(std::span<const Bits> first, std::span<const Bits> second);

} // namespace clx::conformance::random
