// Sequences of cuRAND calls, from case files and from a seed.
#include "checks/compat/answer.hpp"
#include "checks/compat/checks.hpp"
#include "checks/compat/inputs.hpp"
#include "checks/compat/recipes.hpp"

#include <fmt/core.h>

namespace clx::conformance::compat {
namespace {

using reference::Curand;

enum class Effect { skip, skip_sequence, word, uniform, short_uniform, normal, normal_pairs };

struct Call {
  std::string_view name; ///< In case files.
  Effect effect;
  Scalar type = u32;
  std::size_t width = 0; ///< Of the result. A skip has none.

  [[nodiscard]] bool is_normal() const {
    return effect == Effect::normal || effect == Effect::normal_pairs;
  }
};

constexpr std::array<Call, 13> calls{{
    {"skipahead", Effect::skip},
    {"skipahead_sequence", Effect::skip_sequence},
    {"curand", Effect::word, u32, 1},
    {"curand4", Effect::word, u32, 4},
    {"curand_uniform", Effect::uniform, f32, 1},
    {"curand_uniform4", Effect::uniform, f32, 4},
    {"curand_normal", Effect::normal, f32, 1},
    {"curand_normal2", Effect::normal_pairs, f32, 2},
    {"curand_normal4", Effect::normal_pairs, f32, 4},
    {"curand_uniform_double", Effect::short_uniform, f64, 1},
    {"curand_uniform2_double", Effect::uniform, f64, 2},
    {"curand_normal_double", Effect::normal, f64, 1},
    {"curand_normal2_double", Effect::normal_pairs, f64, 2},
}};

/// One call, or for a draw `argument` calls.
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

struct Step {
  const Call *call;
  Bits argument; ///< A distance, or a number of draws.
  Values expected = {};
  Values ulps = {}; ///< The tolerance of each value.
};

struct Sequence {
  Bits seed;
  Bits subsequence;
  Bits offset;
  std::vector<Step> steps = {};

  [[nodiscard]] Curand model(Curand::Angle angle = Curand::Angle::fused) const {
    return {seed, subsequence, offset, angle};
  }
};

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

Step read_step(const Field &fields) {
  const Call &call = fields["call"].row_of(calls);
  if (call.width == 0)
    return {&call, fields["arg"].bits(u64)};
  const auto count = static_cast<Bits>(fields["count"].integer(0, max_elements));
  Step step{
      &call, count,
      fields["output"].values(fields["dtype"].dtype(std::array{call.type}), count * call.width)};
  step.ulps.assign(step.expected.size(),
                   read_match(fields, call.type, call.is_normal() ? "curand" : ""));
  return step;
}

/// A case does not say whether its cuRAND fused the angle of a float normal. In about one pair of
/// a hundred that changes the angle, and the tolerance then grows by what it does to the value.
Sequence allowing_either_angle(Sequence sequence) {
  Curand fused = sequence.model();
  Curand unfused = sequence.model(Curand::Angle::unfused);
  for (Step &step : sequence.steps) {
    const Values a = run_model(fused, *step.call, step.argument);
    const Values b = run_model(unfused, *step.call, step.argument);
    for (std::size_t i = 0; i < a.size(); ++i)
      step.ulps[i] += step.ulps[i] == 0 ? 0 : ulps_between(step.call->type, a[i], b[i]);
  }
  return sequence;
}

Check decode_sequence(const Field &fields) {
  const Field inputs = fields["inputs"];
  Sequence sequence{inputs["seed"].bits(u64), inputs["subsequence"].bits(u64),
                    inputs["offset"].bits(u64)};
  std::vector probes{init_probe("private")};
  for (const Field &step : fields["steps"].items())
    probes.push_back(call_probe(*sequence.steps.emplace_back(read_step(step)).call, "private"));
  if (std::ranges::all_of(sequence.steps, [](const Step &step) { return step.expected.empty(); }))
    fields["steps"].reject("has no output");
  return {{}, probes, [sequence](Trial &trial) {
            run_sequence(trial, allowing_either_angle(sequence), "private");
          }};
}

/// A recipe for the words of a host API, whose variables are the named inputs.
Check decode_words(const Field &fields, std::string_view title,
                   const std::vector<std::string> &names) {
  std::vector<Variable> variables{{"e", u64}};
  Operands operands;
  for (const std::string &name : names) {
    variables.push_back({name, u64});
    operands.emplace_back(fields["inputs"][name].bits(u64));
  }
  Answer answer;
  answer.expect_elements({function_probe("random", variables, u32, "x", recipe(title))}, operands,
                         Array(fields, std::array{u32}));
  return answer.check();
}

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

Check decode_curand_case(const Field &fields) {
  switch (fields["op"].one_of({"device_sequence", "host_generate", "torch_engine"})) {
  case 0:
    return decode_sequence(fields);
  case 1:
    return decode_words(fields, "cuRAND: curandGenerate", {"seed", "offset"});
  default:
    return decode_words(fields, "PyTorch: at::Philox4_32", {"seed", "subsequence", "offset"});
  }
}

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
