// How far normals are from the real-valued transform.
//
// A normal is a radius times a sine or cosine, rounded. Each factor depends on one word, and shows
// alone where the other is exactly 1. Relative errors of R and D units of 2^-precision put their
// product within R + D ulp, and its rounding adds a half.
#include "checks/random/checks.hpp"
#include "checks/random/requests.hpp"
#include "reference/normal.hpp"

#include <fmt/core.h>

namespace clx::conformance::random {
namespace {

using reference::PolarWords;

constexpr double radius_limit = 1.99;
constexpr double direction_limit = 1.5;
constexpr double ulp_limit = 4;
static_assert(radius_limit + direction_limit + 0.5 < ulp_limit);

constexpr std::size_t sample_per_chunk = 1024;
constexpr std::size_t sweep_batch = 1 << 13;
constexpr std::size_t sweep_per_chunk = 1 << 22;

/// Near e^(-1/2) of the range, where the radius is 1. The cosine is 1 at word 0.
Bits unit_radius_word(Scalar type) { return type == f32 ? 0x9b459790 : 0x9b4597e37cb04c00; }

/// The greatest of one kind of error, held to its limit.
class Worst {
public:
  void add(double error, PolarWords words) {
    if (error > error_ || std::isnan(error)) {
      error_ = error;
      words_ = words;
    }
  }

  void report(Trial &trial, const std::string &quantity, double limit) const {
    const std::string input = fmt::format("words {:#x} and {:#x}", words_.radius, words_.angle);
    trial.measure(quantity, {error_, input});
    trial.expect(error_ <= limit, [&] {
      return fmt::format("{} is {:.3f} for {}, above the limit of {}", quantity, error_, input,
                         limit);
    });
  }

private:
  double error_ = 0;
  PolarWords words_{};
};

struct FactorErrors {
  Worst radius, direction;

  void report(Trial &trial) const {
    radius.report(trial, "relative error of the radius", radius_limit);
    direction.report(trial, "relative error of the sine or cosine", direction_limit);
  }
};

Draw pair_draw(Scalar type) {
  return {distribution_named(fmt::format("normal_{}", type.name)), 2, philox};
}

std::array<Bits, 2> pair_at(const Values &values, std::size_t pair) {
  return {values[2 * pair], values[2 * pair + 1]};
}

void measure_sample(Trial &trial, Scalar type) {
  Random &random = trial.random();
  const Draw draw = pair_draw(type);
  const Bits unit = unit_radius_word(type);
  std::vector<PolarWords> sample;
  Requests requests;
  for (std::size_t i = 0; i < sample_per_chunk; ++i) {
    const auto word = [&] {
      return i % 2 == 0 ? hard_word(type.bits, random) : random.bits(type.bits);
    };
    const PolarWords both = sample.emplace_back(PolarWords{word(), word()});
    for (const auto &[radius, angle] : {both, {both.radius, 0}, {unit, both.angle}})
      requests.push_back(request_for_words(draw, Uint128{angle} << type.bits | radius, 0, random));
  }

  const Values values = draw.run(trial, requests);
  const reference::FloatFormat format = type.format();
  FactorErrors factors;
  Worst normals;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const auto [radius, angle] = sample[i];
    for (const auto error : normal_errors(format, sample[i], pair_at(values, 3 * i)))
      normals.add(error.ulps, sample[i]);
    factors.radius.add(radius_error(format, radius, pair_at(values, 3 * i + 1)[1]).relative,
                       {radius, 0});
    for (const auto error : direction_errors(format, angle, pair_at(values, 3 * i + 2)))
      factors.direction.add(error.relative, {unit, angle});
  }
  factors.report(trial);
  normals.report(trial, "error of a normal in ulp", ulp_limit);
}

double relative_error(Bits value, double exact) {
  return std::abs(std::bit_cast<float>(static_cast<std::uint32_t>(value)) / exact - 1) * 0x1p24;
}

/// The four normals of one Philox block show both factors of a word.
const Probe *sweep_probe() {
  return intern({.header = header,
                 .inputs = {{"counter", Type(u64, 2)}},
                 .outputs = {{"factors", Type(f32, 3)}},
                 .body = "factors = clx_normal_float4(clx_make_philox(0, counter.x, counter.y), "
                         "0).yzw;"});
}

/// The words that leave `trial.chunk()` over a multiple of `stride`, as many as a chunk holds.
void sweep(Trial &trial, std::size_t stride) {
  const Bits unit = unit_radius_word(f32);
  FactorErrors errors;
  Values counters(2 * sweep_batch);
  for (std::size_t done = 0; done < sweep_per_chunk; done += sweep_batch) {
    const auto word_at = [&](std::size_t i) {
      return static_cast<std::uint32_t>((done + i) * stride + trial.chunk());
    };
    for (std::size_t i = 0; i < sweep_batch; ++i) {
      const reference::Words counter =
          reference::decrypt_philox4x32({word_at(i), 0, unit, word_at(i)}, {});
      counters[2 * i] = counter[1] << 32 | counter[0];
      counters[2 * i + 1] = counter[3] << 32 | counter[2];
    }
    const Values factors = std::move(trial.run(sweep_probe(), {counters}).front());
    for (std::size_t i = 0; i < sweep_batch; ++i) {
      const std::uint32_t word = word_at(i);
      const auto [sine, cosine] = reference::quick_direction(word);
      errors.radius.add(relative_error(factors[3 * i], reference::quick_radius(word)), {word, 0});
      errors.direction.add(relative_error(factors[3 * i + 1], sine), {unit, word});
      errors.direction.add(relative_error(factors[3 * i + 2], cosine), {unit, word});
    }
  }
  errors.report(trial);
}

} // namespace

void add_accuracy_checks(Checks &checks, Level level) {
  const bool exhaustive = level == Level::exhaustive;
  for (const Scalar type : {f32, f64})
    checks.push_back({fmt::format("random/accuracy/{}/sample", type.name),
                      {pair_draw(type).probe()},
                      [=](Trial &trial) { measure_sample(trial, type); },
                      exhaustive ? 2048 : chunks_at(level)});

  constexpr std::size_t all_chunks = (std::size_t{1} << 32) / sweep_per_chunk;
  checks.push_back({"random/accuracy/float/sweep",
                    {sweep_probe()},
                    [](Trial &trial) { sweep(trial, all_chunks); },
                    exhaustive ? all_chunks : 8,
                    Level::full});
}

} // namespace clx::conformance::random
