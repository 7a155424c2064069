#include "checks/divisor/inputs.hpp"

#include <numeric>

namespace clx::conformance::divisor {
namespace {

constexpr std::size_t seeded_divisors = 128;

/// Cut to the kind's range, without repeats.
Values within_domain(const Kind &kind, Values divisors) {
  for (Bits &d : divisors)
    d &= kind.mask();
  if (kind.is_index())
    std::erase(divisors, 0);
  std::ranges::sort(divisors);
  divisors.erase(std::unique(divisors.begin(), divisors.end()), divisors.end());
  return divisors;
}

/// Each length is as likely as any other, and so is each sign.
Bits of_any_size(const Kind &kind, Random &random) {
  const Bits magnitude = random.bits(random.between(1, kind.type.bits));
  return kind.has_negatives() && random.bits(1) != 0 ? -magnitude : magnitude;
}

} // namespace

void Pairs::add(Bits divisor, std::span<const Bits> dividends) {
  const std::size_t turn = n.size() / run_length;
  for (std::size_t i = 0; i < dividends.size() || i % run_length != 0; ++i)
    n.push_back(dividends[(i + turn) % dividends.size()]);
  d.resize(n.size(), divisor);
}

Pairs Pairs::interleaved() const {
  Pairs pairs;
  for (std::size_t start = 0; start < run_length; ++start) {
    for (std::size_t i = start; i < n.size(); i += run_length) {
      pairs.n.push_back(n[i]);
      pairs.d.push_back(d[i]);
    }
  }
  return pairs;
}

Values edge_divisors(const Kind &kind) {
  const Bits greatest = kind.greatest();
  return within_domain(
      kind, {0, 1, 2, 3, 7, -Bits{7}, -Bits{1}, greatest / 2 + 1, greatest, kind.least()});
}

Values many_divisors(const Kind &kind, Random &random) {
  Values divisors = edge_divisors(kind);
  // The factors of 2^32 + 1 and 2^64 + 1 have the shortest multipliers.
  divisors.insert(divisors.end(), {5, 6, 10, 14, 641, 6700417, 274177, 67280421310721});
  for (int bit = 1; bit < kind.type.bits; ++bit)
    for (const Bits d : consecutive((Bits{1} << bit) - 1, 3))
      divisors.insert(divisors.end(), {d, -d});
  for (std::size_t i = 0; i < seeded_divisors; ++i)
    divisors.push_back(of_any_size(kind, random));
  return within_domain(kind, std::move(divisors));
}

Pairs critical_pairs(const Kind &kind, const Values &divisors, Random &random) {
  Pairs pairs;
  for (const Bits d : divisors) {
    const std::array critical = critical_dividends(kind, d);
    Values dividends(critical.begin(), critical.end());
    dividends.insert(dividends.end(), {kind.least() + 1, kind.greatest() - 1});
    for (const Bits centre : {Bits{0}, d, -d, kind.greatest() / 2 + 1})
      dividends.insert(dividends.end(), {centre - 1, centre, centre + 1});
    while (dividends.size() + 4 <= run_length) {
      const Bits n = random.bits(kind.type.bits);
      const Bits multiple = of_any_size(kind, random) / std::max<Bits>(d, 1) * d;
      dividends.insert(dividends.end(), {n, multiple - 1, multiple, multiple + 1});
    }
    for (Bits &n : dividends)
      n &= kind.mask();
    pairs.add(d, dividends);
  }
  return pairs;
}

Pairs all_pairs(const Kind &kind, const Values &divisors) {
  const Values dividends = consecutive(0, kind.mask() + 1);
  Pairs pairs;
  for (const Bits d : divisors)
    pairs.add(d, dividends);
  return pairs;
}

Values consecutive(Bits first, std::size_t count) {
  Values values(count);
  std::iota(values.begin(), values.end(), first);
  return values;
}

} // namespace clx::conformance::divisor
