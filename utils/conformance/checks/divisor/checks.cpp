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

/// A division whose result is written out here, with a divisor prepared on the device.
struct Known {
  std::string_view name;
  Scalar type;
  Bits n, d, quotient, remainder;
};

/// The first three are faults that users met in other libraries.
constexpr Known known_divisions[] = {
    {"greatest-by-seven", u64, 0xffffffffffffffff, 7, 2635249153387078802, 1},
    {"one-by-one", u32, 1, 1, 1, 0},
    {"empty-tensor", s32, 12, 0, 0, 12},
    {"least-by-minus-one", s32, 0x80000000, 0xffffffff, 0x80000000, 0},
    {"least-by-minus-one", s64, 0x8000000000000000, 0xffffffffffffffff, 0x8000000000000000, 0},
};

Check known_check(const Known &known) {
  const Scalar type = known.type;
  const Probe *probe =
      intern({.header = header,
              .inputs = {{"n", type}, {"d", type}},
              .outputs = {{"q", type}, {"r", type}},
              .body = fmt::format("q = clx_divmod(n, clx_make_divisor_{}(d), &r);", type.name)});
  return {fmt::format("divisor/clx_divmod/{}/{}", type.name, known.name),
          {probe},
          [probe, &known](Trial &trial) {
            trial.compare(probe, {{&known.n, 1}, {&known.d, 1}},
                          {{&known.quotient, 1}, {&known.remainder, 1}});
          }};
}

/// Calls whose arguments differ in type, which reach the library through the headers' own
/// overloads. Here the long `n` is -7.
constexpr std::pair<std::string_view, std::int64_t> mixed_calls[] = {
    {"clx_div(200, clx_make_divisor_uchar(-n))", 28},
    {"clx_mod(-100, clx_make_divisor_char(n))", -2},
    {"clx_floordiv((uchar)200, clx_make_divisor_short(n))", -29},
    {"clx_floormod((uint)-n, clx_make_divisor_int(-4))", -1},
    {"clx_div(4000000000u, clx_make_divisor_int(-n))", 571428571},
    {"clx_div(-300, clx_make_divisor_uchar(-n))", -42},
    {"clx_div(-128, clx_make_divisor_char(n + 6))", 128},
    {"clx_floormod(10000000000, clx_make_divisor_int(n))", -3},
    {"clx_ceildiv((int)n, clx_make_divisor_long(2))", -3},
    {"clx_divisible(14, clx_make_divisor_short(n))", 1},
    {"clx_div((int)n, clx_make_divisor_uint(2))", 2147483644},
    {"clx_mod(100u, clx_make_index_divisor(-n))", 2},
    {"clx_floordiv(n, 2)", -4},
    {"clx_floormod(n, 2)", 1},
    {"clx_floordiv((int)n, 2u)", 2147483644},
    {"clx_floordiv((char)n, (uchar)200)", -1},
    {"clx_floormod((char)n, 1000)", 993},
    {"clx_floormod(1L << 40, (int)n)", -5},
    {"clx_floordiv((long4)n, 2).w", -4},
    {"clx_floormod(100, (int2)(n)).y", -5},
};

Check mixed_scalars_check() {
  Probe mixed{.header = header, .inputs = {{"n", s64}}, .outputs = {}, .body = {}};
  std::vector<Values> expected;
  for (const auto &[call, value] : mixed_calls) {
    mixed.outputs.push_back({fmt::format("r{}", expected.size()), s64});
    mixed.body += fmt::format("{} = {};\n", mixed.outputs.back().name, call);
    expected.push_back({static_cast<Bits>(value)});
  }
  const Probe *probe = intern(mixed);
  return {"divisor/all/mixed/scalars", {probe}, [=](Trial &trial) {
            trial.compare(probe, {Values{-Bits{7}}}, {expected.begin(), expected.end()});
          }};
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
  for (const Known &known : known_divisions)
    checks.push_back(known_check(known));
  checks.push_back(mixed_scalars_check());
  add_sweeps(checks, level);
}

} // namespace clx::conformance::divisor
