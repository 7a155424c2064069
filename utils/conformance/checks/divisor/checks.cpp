#include "checks/divisor/checks.hpp"

#include "checks/divisor/functions.hpp"

#include <fmt/core.h>

namespace clx::conformance::divisor {
namespace {

/// The full level has other seeded inputs in each chunk.
std::size_t chunks_at(Level level) { return level == Level::quick ? 1 : 10; }

void add_overload(Checks &checks, Level level, const Function &function, const Kind &kind,
                  std::size_t width) {
  const auto add = [&](std::string_view inputs, const Call &call, auto pairs, std::size_t chunks) {
    const bool unprepared = function.form == Function::Form::unprepared;
    checks.push_back(
        {fmt::format("divisor/{}/{}{}/{}", function.name, unprepared ? "unprepared-" : kind.label,
                     Type(kind.type, width).name, inputs),
         {call.probe()},
         [=](Trial &trial) { call.compare(trial, pairs(trial.random())); },
         chunks});
  };
  const auto edge = [&kind](Random &random) {
    return critical_pairs(kind, edge_divisors(kind), random);
  };
  const auto critical = [&kind](Random &random) {
    return critical_pairs(kind, many_divisors(kind, random), random);
  };
  const auto all = [&kind](Random &) { return all_pairs(kind, consecutive(0, kind.mask() + 1)); };

  const Call call(function, kind, width);
  add("edge", call, edge, 1);
  if (kind.type.bits == 8)
    add("all-pairs", call, all, 1);
  else
    add("critical", call, critical, chunks_at(level));
  if (function.form == Function::Form::with_pointer)
    for (const std::string_view space : {"global", "local", "generic"})
      add(space, Call(function, kind, width, space), edge, 1);
}

void add_preparing(Checks &checks, Level level, const Kind &kind) {
  const auto add = [&](std::string_view inputs, auto divisors, std::size_t chunks) {
    checks.push_back({fmt::format("divisor/clx_make_{}/{}/{}", kind.suffix, kind.type.name, inputs),
                      {preparing_probe(kind)},
                      [=, &kind](Trial &trial) {
                        compare_prepared_bytes(trial, kind, divisors(trial.random()));
                      },
                      chunks});
  };
  // An index divisor is prepared from any int, though only a positive one divides.
  const Kind &range = kind_of(kind.type);
  add(
      "edge", [&range](Random &) { return edge_divisors(range); }, 1);
  if (kind.type.bits <= 16)
    add(
        "all-divisors", [&range](Random &) { return consecutive(0, range.mask() + 1); }, 1);
  else
    add(
        "critical", [&range](Random &random) { return many_divisors(range, random); },
        chunks_at(level));
}

/// One plain kernel takes a host-made divisor of each kind as an argument, as users' kernels do.
Check by_value_check() {
  Probe kernel{.header = header, .inputs = {}, .outputs = {}, .body = {}, .work_group = 64};
  for (const Kind &kind : kinds) {
    kernel.inputs.push_back({fmt::format("n_{}", kind.suffix), kind.type});
    kernel.outputs.push_back({fmt::format("q_{}", kind.suffix), kind.type});
    kernel.arguments.push_back({std::string(kind.suffix), kind.record()});
    kernel.body += fmt::format("q_{0} = clx_div(n_{0}, {0});\n", kind.suffix);
  }
  const Probe *probe = intern(kernel);

  const auto run = [probe](Trial &trial) {
    for (std::size_t launch = 0; launch < edge_divisors(kind_of(s64)).size(); ++launch) {
      std::vector<Values> inputs(2 * kinds.size());
      std::vector<Values> expected;
      for (std::size_t i = 0; i < kinds.size(); ++i) {
        const Values divisors = edge_divisors(kinds[i]);
        const Bits d = divisors[(launch + i) % divisors.size()];
        const Pairs pairs = critical_pairs(kinds[i], {d}, trial.random());
        inputs[i] = pairs.n;
        inputs[kinds.size() + i] = kinds[i].prepare_on_host(d);
        expected.push_back(solve(kinds[i].type, pairs, &Division::quotient));
      }
      trial.compare(probe, {inputs.begin(), inputs.end()}, {expected.begin(), expected.end()});
    }
  };
  return {"divisor/clx_div/all/by-value", {probe}, run};
}

} // namespace

void add_checks(Checks &checks, Level level) {
  for (const Kind &kind : kinds) {
    add_preparing(checks, level, kind);
    for (const std::size_t width : widths)
      for (const Function &function : functions)
        if (function.takes(kind))
          add_overload(checks, level, function, kind, width);
  }
  checks.push_back(by_value_check());
  add_known_checks(checks);
  add_sweeps(checks, level);
}

} // namespace clx::conformance::divisor
