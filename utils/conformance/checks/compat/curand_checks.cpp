// Seeded sequences of cuRAND calls against the model, with the state in each address space.
#include "checks/compat/answer.hpp"
#include "checks/compat/checks.hpp"
#include "checks/compat/curand.hpp"
#include "checks/compat/inputs.hpp"

#include <fmt/core.h>

namespace clx::conformance::compat {
namespace {

/// Half of all sequences start in a block of extreme words, if an offset can reach it.
Sequence random_start(Random &random) {
  if (random.bits(1) != 0)
    return {random.next(), near_a_carry(random), near_a_carry(random)};
  for (;;) {
    const auto g =
        reference::Generator::starting_with(reference::Generator::Kind::philox, random.next(),
                                            extreme_block(random, random.bits(1) != 0 ? 32 : 64));
    if (const auto blocks = static_cast<Bits>(g.counter); blocks >> 62 == 0)
      return {g.key, static_cast<Bits>(g.counter >> 64), 4 * blocks};
  }
}

Sequence random_sequence(Random &random, const std::vector<const Call *> &choices) {
  constexpr std::size_t steps = 10;
  Sequence sequence = random_start(random);
  Curand model = sequence.model();
  while (sequence.steps.size() < steps) {
    const Call &call = *choices[random.below(choices.size())];
    Step step{&call, call.width == 0 ? near_a_carry(random) : 1 + random.below(3)};
    step.expected = run_model(model, call, step.argument);
    step.ulps.assign(step.expected.size(), call.is_normal() ? own_ulps("curand", call.type) : 0);
    sequence.steps.push_back(std::move(step));
  }
  return sequence;
}

} // namespace

void add_curand_checks(Checks &checks, std::size_t chunks) {
  constexpr int sequences_per_chunk = 24;
  for (const std::string_view space : {"private", "global", "local", "generic"}) {
    for (const Scalar real : real_types) {
      std::vector<const Call *> choices;
      std::vector probes{init_probe(space)};
      for (const Call &call : calls)
        if (call.type != f64 || real == f64)
          probes.push_back(call_probe(*choices.emplace_back(&call), space));
      const auto run = [=](Trial &trial) {
        for (int i = 0; i < sequences_per_chunk; ++i)
          run_sequence(trial, random_sequence(trial.random(), choices), space);
      };
      checks.push_back(
          {fmt::format("curand/sequences/{}/{}", real.name, space), probes, run, chunks});
    }
  }
}

} // namespace clx::conformance::compat
