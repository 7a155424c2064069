// The `curand_philox` family of cases.
#include "checks/compat/answer.hpp"
#include "checks/compat/checks.hpp"
#include "checks/compat/curand.hpp"
#include "checks/compat/recipes.hpp"

namespace clx::conformance::compat {
namespace {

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

} // namespace clx::conformance::compat
