#include "checks/random/statistics.hpp"

#include "reference/uniform.hpp"

#include <fmt/core.h>

#include <numbers>

namespace clx::conformance::random {
namespace {

/// A test rejects what has a chance below e^-surprise.
constexpr double surprise = 35;

struct Count {
  double seen = 0;
  double expected = 0;
};

/// Chernoff's bound on a binomial count. It needs no large numbers, so it holds in the far tails.
void test_count(Findings &findings, Count count, double trials, const std::string &what) {
  const auto term = [](double seen, double expected) {
    return seen == 0 ? 0 : seen * std::log(seen / expected);
  };
  if (term(count.seen, count.expected) + term(trials - count.seen, trials - count.expected) >
      surprise)
    findings.push_back(fmt::format("{} of {} {}, where about {:.1f} should", count.seen, trials,
                                   what, count.expected));
}

/// Laurent and Massart's bound on chi-square. Cells too thin for that law are left out.
void test_cells(Findings &findings, std::span<const Count> cells) {
  double sum = 0;
  double freedom = 0;
  for (const auto [seen, expected] : cells) {
    if (expected >= 1000) {
      sum += (seen - expected) * (seen - expected) / expected;
      ++freedom;
    }
  }
  if (sum > freedom + 2 * std::sqrt(freedom * surprise) + 2 * surprise)
    findings.push_back(fmt::format("chi-square is {:.1f} over {} cells", sum, freedom));
}

} // namespace

std::vector<Cut> cuts_at(const std::function<double(double share)> &quantile) {
  // In steps of half's fraction, so that every type can meet them exactly.
  constexpr int steps = 2048;
  std::vector<Cut> cuts;
  for (int step = 1; step < steps; ++step) {
    const double share = static_cast<double>(step) / steps;
    if (step % 32 == 0 || std::min(step, steps - step) <= 4)
      cuts.push_back({quantile(share), share});
  }
  return cuts;
}

std::vector<Cut> uniform_cuts(double low, double high) {
  return cuts_at([=](double share) { return low + share * (high - low); });
}

std::vector<Cut> normal_cuts(reference::FloatFormat format) {
  std::vector<Cut> cuts;
  for (int eighths = -48; eighths <= 48; ++eighths) {
    const double value = eighths / 8.0;
    const double before = format.to_double(value_below(format, format.from_double(value)));
    cuts.push_back({value, std::erfc(-(before + value) / 2 / std::numbers::sqrt2) / 2});
  }
  return cuts;
}

Findings test_fit(std::span<const double> sample, std::span<const Cut> cuts) {
  const auto trials = static_cast<double>(sample.size());
  std::vector<Count> cells(cuts.size() + 1);
  for (const double x : sample)
    ++cells[std::ranges::upper_bound(cuts, x, {}, &Cut::value) - cuts.begin()].seen;

  Findings findings;
  Count below;
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    cells[i].expected = cuts[i].share_below * trials - below.expected;
    below = {below.seen + cells[i].seen, cuts[i].share_below * trials};
    test_count(findings, below, trials, fmt::format("values lie below {}", cuts[i].value));
  }
  cells.back().expected = trials - below.expected;
  test_cells(findings, cells);
  return findings;
}

Findings test_independence(std::span<const Bits> first, std::span<const Bits> second) {
  const auto trials = static_cast<double>(first.size());
  std::vector<Count> cells(64, {0, trials / 64});
  std::array<std::size_t, 32> differences{};
  for (std::size_t i = 0; i < first.size(); ++i) {
    ++cells.at(first[i] >> 29 << 3 | second[i] >> 29).seen;
    for (std::size_t bit = 0; bit < differences.size(); ++bit)
      differences[bit] += (first[i] ^ second[i]) >> bit & 1;
  }

  Findings findings;
  for (std::size_t bit = 0; bit < differences.size(); ++bit)
    test_count(findings, {static_cast<double>(differences[bit]), trials / 2}, trials,
               fmt::format("pairs differ in bit {}", bit));
  test_cells(findings, cells);
  return findings;
}

} // namespace clx::conformance::random
