// Billions of results are too many to download. Each work-item prepares a few divisors and folds
// their results into a digest, and the host folds the reference's in the same order. Where the two
// differ, those pairs are run again one by one, so that the report names the call.
#include "checks/divisor/checks.hpp"
#include "checks/divisor/functions.hpp"

#include <fmt/core.h>

namespace clx::conformance::divisor {
namespace {

/// Odd, so one wrong result always changes its lane of the digest. This is 2^32 over the golden
/// ratio, but any large odd number makes it unlikely that several cancel.
constexpr std::uint32_t mixer = 0x9e3779b9;
constexpr std::size_t lanes = 8;
constexpr std::size_t full_chunks = 10;

struct Digest {
  std::array<std::uint32_t, lanes> words{};

  void fold(std::size_t lane, Bits result) {
    words[lane] = words[lane] * mixer + static_cast<std::uint32_t>(result);
  }
};

/// Every dividend of a 16-bit type I, through each function that returns a quotient or remainder.
template <typename I>
struct AllDividends {
  static constexpr const Kind &kind = kind_of(std::signed_integral<I> ? s16 : u16);
  static constexpr std::size_t divisors_per_item = 1;
  static constexpr std::size_t items_per_chunk = 256;

  static std::string body() {
    return fmt::format("const clx_divisor_{0} d = clx_make_divisor_{0}(first);\n"
                       "for (uint i = 0; i < 65536; i += 8) {{\n"
                       "  const {0}8 n = as_{0}8((ushort)i + (ushort8)(0, 1, 2, 3, 4, 5, 6, 7));\n"
                       "  FOLD(clx_div(n, d)), FOLD(clx_mod(n, d)), FOLD(clx_ceildiv(n, d));\n"
                       "  FOLD(clx_floordiv(n, d)), FOLD(clx_floormod(n, d));\n"
                       "  FOLD(clx_floordiv(n, d.value));\n"
                       "}}",
                       kind.type.name);
  }

  static void fold(Digest &digest, Bits d) {
    for (Bits n = 0; n <= kind.mask(); ++n) {
      const auto [quotient, remainder, floor, floormod, ceiling] =
          reference::divide(static_cast<I>(n), static_cast<I>(d));
      for (const Bits result : {quotient, remainder, ceiling, floor, floormod, floor})
        digest.fold(n % lanes, static_cast<Bits>(static_cast<I>(result)));
    }
  }

  static Pairs pairs(const Values &divisors, Random &) { return all_pairs(kind, divisors); }
};

/// The quotients of the critical dividends of a 32-bit type I.
template <typename I, const Kind &Which>
struct CriticalDividends {
  static constexpr const Kind &kind = Which;
  static constexpr std::size_t divisors_per_item = 256;
  static constexpr std::size_t items_per_chunk = 16384;

  /// The dividends are those of critical_dividends, found with the device's own `%`.
  static std::string body() {
    return fmt::format("const uint least = {2}u, greatest = {3}u;\n"
                       "for (uint d = first; d != first + {5}; ++d) {{\n"
                       "  const uint magnitude = d > greatest ? -d : d == 0 ? 1 : d;\n"
                       "  const uint high = greatest - greatest % magnitude;\n"
                       "  const uint low = least != 0 ? least + least % magnitude : magnitude;\n"
                       "  const uint8 n = (uint8)(least, greatest, low - 1, low, low + 1,\n"
                       "                          high - 1, high, high + 1);\n"
                       "  FOLD(clx_div(as_{0}8(n & {4}u), clx_make_{1}(d)));\n"
                       "}}",
                       kind.type.name, kind.suffix, kind.least(), kind.greatest(), kind.mask(),
                       divisors_per_item);
  }

  static void fold(Digest &digest, Bits d) {
    const std::array dividends = critical_dividends(kind, d);
    for (std::size_t lane = 0; lane < lanes; ++lane)
      digest.fold(lane,
                  reference::divide(static_cast<I>(dividends[lane]), static_cast<I>(d)).quotient);
  }

  static Pairs pairs(const Values &divisors, Random &random) {
    return critical_pairs(kind, divisors, random);
  }
};

const Probe *digest_probe(const std::string &body) {
  return intern({.header = header,
                 .inputs = {{"first", u32}},
                 .outputs = {{"digest", Type(u32, lanes)}},
                 .body = "digest = 0;\n" + body,
                 .preamble = fmt::format("#define FOLD(x) (digest = digest * {}u + "
                                         "__builtin_convertvector(x, uint8))",
                                         mixer)});
}

template <typename Sweep>
void run_sweep(Trial &trial, const Probe *probe, const std::vector<Call> &calls, Bits start) {
  Values firsts;
  for (std::size_t item = 0; item < Sweep::items_per_chunk; ++item)
    firsts.push_back(start + item * Sweep::divisors_per_item);
  const Values digests = trial.run(probe, {firsts}).front();

  for (std::size_t item = 0; item < firsts.size(); ++item) {
    const Values divisors = consecutive(firsts[item], Sweep::divisors_per_item);
    Digest digest;
    for (const Bits d : divisors)
      Sweep::fold(digest, d);

    const bool same = std::ranges::equal(digest.words, std::span(&digests[item * lanes], lanes));
    if (!same && trial.tally().wrong == 0) {
      compare_prepared_bytes(trial, Sweep::kind, divisors);
      for (const Call &call : calls)
        call.compare(trial, Sweep::pairs(divisors, trial.random()));
    }
    trial.expect(same, [&] {
      return fmt::format("{}\n  the digest differs at first = {:#x}", probe->body, firsts[item]);
    });
  }
}

/// Below the exhaustive level, some seeded ranges of divisors.
template <typename Sweep>
Check sweep_check(Level level) {
  constexpr const Kind &kind = Sweep::kind;
  constexpr std::size_t per_chunk = Sweep::divisors_per_item * Sweep::items_per_chunk;
  constexpr std::size_t all_chunks = (kind.mask() + 1) / per_chunk;
  const bool exhaustive = level == Level::exhaustive;

  const Probe *probe = digest_probe(Sweep::body());
  std::vector probes{probe, preparing_probe(kind)};
  std::vector<Call> calls;
  for (const Function &function : functions)
    if (function.takes(kind))
      probes.push_back(calls.emplace_back(function, kind, lanes).probe());

  const auto run = [=](Trial &trial) {
    const std::size_t chunk = exhaustive ? trial.chunk() : trial.random().below(all_chunks);
    run_sweep<Sweep>(trial, probe, calls,
                     std::max<Bits>(chunk * per_chunk, Sweep::kind.is_index() ? 1 : 0));
  };
  return {fmt::format("divisor/all/{}{}/sweep", kind.label, Type(kind.type, lanes).name), probes,
          run, exhaustive ? all_chunks : full_chunks, Level::full};
}

constexpr Kind int_kind = kind_of(s32);
constexpr Kind uint_kind = kind_of(u32);
constexpr Kind index_kind = kinds.back();

} // namespace

void add_sweeps(Checks &checks, Level level) {
  checks.push_back(sweep_check<AllDividends<std::int16_t>>(level));
  checks.push_back(sweep_check<AllDividends<std::uint16_t>>(level));
  checks.push_back(sweep_check<CriticalDividends<std::int32_t, int_kind>>(level));
  checks.push_back(sweep_check<CriticalDividends<std::uint32_t, uint_kind>>(level));
  checks.push_back(sweep_check<CriticalDividends<std::int32_t, index_kind>>(level));
}

} // namespace clx::conformance::divisor
