// Faults that users have met in other libraries, each with its right value written out and not
// taken from a reference. Biases are among the statistics, and launch sizes among the launches.
#include "checks/random/checks.hpp"
#include "checks/random/requests.hpp"

#include <fmt/core.h>

namespace clx::conformance::random {
namespace {

void add_fault(Checks &checks, std::string_view name, const Draw &draw,
               std::function<void(Trial &)> run) {
  checks.push_back({draw.check_name(name), {draw.probe()}, std::move(run)});
}

void add_greatest_uniform(Checks &checks, std::string_view name, double low, double high,
                          double right) {
  const Draw draw{distribution_named(name), 1, philox};
  const reference::FloatFormat format = draw.distribution.type.format();
  add_fault(checks, fmt::format("below-{}", high), draw, [=](Trial &trial) {
    Request request = request_for_words(draw, ~Uint128{0}, 0, trial.random());
    request.arguments = {format.from_double(low), format.from_double(high)};
    draw.compare(trial, {request}, {format.from_double(right)});
  });
}

/// Words of 0 give the greatest normal: sqrt(2 ln 2^33) or sqrt(2 ln 2^65).
void add_greatest_normal(Checks &checks, std::string_view name, double right) {
  const Draw draw{distribution_named(name), 2, philox};
  const Scalar type = draw.distribution.type;
  add_fault(checks, "logarithm-of-zero", draw, [=](Trial &trial) {
    const Bits bits = draw.run(trial, {request_for_words(draw, 0, 0, trial.random())}).back();
    const double value = type.format().to_double(bits);
    trial.measure("normal", {value, "words 0 and 0"});
    trial.expect(std::abs(value - right) < 0x1p-8, [&] {
      return fmt::format("words of 0: expected about {}, got {}", right, to_string(type, bits));
    });
  });
}

/// The 16 elements from 2^32 on must not be those from 0 on.
void add_no_replay(Checks &checks, const Source &source) {
  const Draw draw{distribution_named("random_uint"), 16, source};
  add_fault(checks, "no-replay", draw, [=](Trial &trial) {
    Requests requests(2, random_generator(source, trial.random()));
    for (int bit = 32; bit < 64; ++bit) {
      requests.back().start = Bits{1} << bit;
      const Values values = draw.run(trial, requests);
      trial.expect(!std::equal(values.begin(), values.begin() + 16, values.begin() + 16), [&] {
        return fmt::format("the elements from 2^{} on repeat those from 0 on", bit);
      });
    }
  });
}

} // namespace

void add_known_fault_checks(Checks &checks) {
  add_greatest_uniform(checks, "uniform_half", 0, 1, 0x1.ffcp-1);
  add_greatest_uniform(checks, "uniform_float", 0, 1, 0x1.fffffep-1);
  add_greatest_uniform(checks, "uniform_double", 0, 1, 0x1.fffffffffffffp-1);
  add_greatest_uniform(checks, "uniform_half", 10, 11, 11 - 0x1p-7);
  add_greatest_uniform(checks, "uniform_float", 10, 11, 11 - 0x1p-20);
  add_greatest_uniform(checks, "uniform_double", 10, 11, 11 - 0x1p-49);
  add_greatest_normal(checks, "normal_half", 6.7637);
  add_greatest_normal(checks, "normal_float", 6.7637);
  add_greatest_normal(checks, "normal_double", 9.4926);
  for (const Source &source : {philox, threefry, stream})
    add_no_replay(checks, source);
}

} // namespace clx::conformance::random
