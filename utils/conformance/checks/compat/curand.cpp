#include "checks/compat/curand.hpp"

#include <fmt/core.h>

namespace clx::conformance::compat {
namespace {

constexpr std::size_t draws_per_launch = 8;

Type state_type() { return Type::record("clx_curand_state", sizeof(clx_curand_state), u64); }

/// Runs `statements` on `state`, which points into `space`. The last output is the state after.
const Probe *state_probe(std::vector<Variable> inputs, std::vector<Variable> outputs,
                         std::string_view statements, std::string_view space) {
  outputs.push_back({"after", state_type(), 1});
  const char *place = space == "global"  ? "after"
                      : space == "local" ? "(local clx_curand_state *)scratch"
                                         : "&own";
  return intern({.header = "clx/compat/curand.h",
                 .inputs = std::move(inputs),
                 .outputs = std::move(outputs),
                 .body = fmt::format("clx_curand_state own = *after;\n"
                                     "{} clx_curand_state *state = {};\n{}\n*after = *state;",
                                     space, place, statements),
                 .generic_pointers = space == "generic"});
}

void judge(Trial &trial, const Sequence &sequence, const Step &step, const Values &actual) {
  const Scalar type = step.call->type;
  for (std::size_t i = 0; i < actual.size(); ++i) {
    const bool is_near =
        step.ulps[i] != 0 && ulps_between(type, step.expected[i], actual[i]) <= step.ulps[i];
    trial.expect(actual[i] == step.expected[i] || is_near, [&] {
      return fmt::format("clx_curand_init({:#x}, {:#x}, {:#x}), step {}: clx_{}\n"
                         "  value {}: expected {}, got {}",
                         sequence.seed, sequence.subsequence, sequence.offset,
                         &step - sequence.steps.data(), step.call->name, i,
                         to_string(type, step.expected[i]), to_string(type, actual[i]));
    });
  }
}

} // namespace

Values run_model(Curand &model, const Call &call, Bits argument) {
  if (call.effect == Effect::skip)
    model.skipahead(argument);
  if (call.effect == Effect::skip_sequence)
    model.skipahead_sequence(argument);

  Values values;
  while (values.size() < argument * call.width) {
    if (call.effect == Effect::normal_pairs)
      std::ranges::copy(model.normal_pair(call.type.bits), std::back_inserter(values));
    else
      values.push_back(call.effect == Effect::word      ? model.word()
                       : call.effect == Effect::uniform ? model.uniform(call.type.bits)
                       : call.effect == Effect::normal  ? model.normal(call.type.bits)
                                                        : model.short_uniform_double());
  }
  return values;
}

const Probe *init_probe(std::string_view space) {
  return state_probe({{"seed", u64}, {"subsequence", u64}, {"offset", u64}}, {},
                     "clx_curand_init(seed, subsequence, offset, state);", space);
}

const Probe *call_probe(const Call &call, std::string_view space) {
  const std::vector<Variable> inputs{{"before", state_type()}, {"argument", u64}};
  if (call.width == 0)
    return state_probe(inputs, {},
                       fmt::format("*state = before;\nclx_curand_{}(argument, state);", call.name),
                       space);
  return state_probe(inputs, {{"x", Type(call.type, call.width), draws_per_launch}},
                     fmt::format("*state = before;\n"
                                 "for (uint i = 0; i < argument; ++i) x[i] = clx_{}(state);",
                                 call.name),
                     space);
}

void run_sequence(Trial &trial, const Sequence &sequence, std::string_view space) {
  Values state = trial
                     .run(init_probe(space), {Values{sequence.seed}, Values{sequence.subsequence},
                                              Values{sequence.offset}})
                     .back();
  for (const Step &step : sequence.steps) {
    const Probe *probe = call_probe(*step.call, space);
    if (step.call->width == 0) {
      state = trial.run(probe, {state, Values{step.argument}}).back();
      continue;
    }
    Values actual;
    for (Bits done = 0; done < step.argument; done += draws_per_launch) {
      const Bits draws = std::min<Bits>(step.argument - done, draws_per_launch);
      const std::vector<Values> outputs = trial.run(probe, {state, Values{draws}});
      std::copy_n(outputs.front().begin(), draws * step.call->width, std::back_inserter(actual));
      state = outputs.back();
    }
    judge(trial, sequence, step, actual);
  }
}

} // namespace clx::conformance::compat
