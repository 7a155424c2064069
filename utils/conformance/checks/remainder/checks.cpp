#include "checks/remainder/checks.hpp"

#include "checks/remainder/functions.hpp"

#include <fmt/core.h>

#include <map>
#include <mutex>

namespace clx::conformance::remainder {
namespace {

/// The full level is ten times the quick one, with other pairs in each chunk.
constexpr std::size_t full_chunks = 10;
constexpr std::size_t random_pairs_per_chunk = 6144;

constexpr std::size_t sweep_width = 8;
constexpr std::size_t sweep_batch = 1 << 16;
constexpr std::size_t sweep_batches_per_chunk = 64;
constexpr std::size_t chunks_for_2_to_32 = 1024;

struct Inputs {
  Pairs special, hard, random;
};

/// Every function and width gets the same pairs, so MPFR solves them once.
const Inputs &inputs(const Trial &trial, Scalar type) {
  static std::mutex mutex;
  static std::map<std::tuple<std::uint64_t, int, std::size_t>, Inputs> cache;
  const std::uint64_t seed = trial.conditions().seed;
  const std::scoped_lock lock(mutex);
  const auto [entry, is_new] = cache.try_emplace({seed, type.bits, trial.chunk()});
  if (is_new) {
    const FloatFormat format = type.format();
    Random random(seed, type.name, trial.chunk());
    const auto solved = [&](Pairs pairs) {
      return solve(std::move(pairs), format, reference::mpfr_remainders);
    };
    entry->second = {solved(special_pairs(format)), solved(hard_pairs(format, random)),
                     solved(random_pairs(format, random, random_pairs_per_chunk))};
  }
  return entry->second;
}

std::size_t chunks_at(Level level) { return level == Level::quick ? 1 : full_chunks; }

std::string check_name(std::string_view function, const Type &type, std::string_view kind) {
  return fmt::format("remainder/{}/{}/{}", function, type.name, kind);
}

void add_overload(Checks &checks, Level level, const Function &function, const Type &type,
                  bool of_driver) {
  const Scalar scalar = type.element;
  const auto add = [&](std::string_view kind, const Call &call, Pairs Inputs::*set) {
    checks.push_back({check_name(function.name, type, kind),
                      {call.probe()},
                      [=](Trial &trial) { call.compare(trial, inputs(trial, scalar).*set); },
                      set == &Inputs::special ? 1 : chunks_at(level)});
  };

  const Call call(function, type, of_driver);
  add("special", call, &Inputs::special);
  add("hard", call, &Inputs::hard);
  add("random", call, &Inputs::random);
  if (const std::size_t width = type.lanes; width > 1) {
    const auto run = [=](Trial &trial) {
      call.compare(trial, among_neighbours(inputs(trial, scalar).hard, scalar.format(), width,
                                           call.columns()));
    };
    checks.push_back(
        {check_name(function.name, type, "lanes"), {call.probe()}, run, chunks_at(level)});
  }
  if (type.lanes == 1 && !function.is_standard())
    add("plain-kernel", Call::in_plain_kernel(function, scalar), &Inputs::hard);
  if (function.has_quo)
    for (const std::string_view space : {"global", "local", "generic"})
      add(space, Call(function, type, of_driver, space), &Inputs::special);
}

void add_overloads(Checks &checks, Level level, bool of_driver) {
  for (const Scalar scalar : float_types)
    for (const std::size_t width : widths)
      for (const Function &function : functions)
        if (function.is_standard() || !of_driver)
          add_overload(checks, level, function, Type(scalar, width), of_driver);
}

/// Arguments of two types, which must compute in the type of their sum. x fits in `x_type`.
Check mixed_check(std::string_view kind, Scalar type, Scalar x_type, std::string_view arguments,
                  double y) {
  const Probe *probe = whole_family_probe(type, arguments);
  const auto run = [=](Trial &trial) {
    const FloatFormat format = type.format();
    Pairs pairs;
    for (const Bits x : inputs(trial, x_type).random.x)
      pairs.x.push_back(format.from_double(x_type.format().to_double(x)));
    pairs.y.assign(pairs.size(), format.from_double(y));
    compare_whole_family(trial, probe, solve(pairs, format, reference::mpfr_remainders));
  };
  return {check_name("all", type, kind), {probe}, run};
}

/// Every x over one y.
Pairs half_pairs(Bits y) {
  Pairs pairs;
  pairs.y.assign(sweep_batch, y);
  pairs.x.resize(sweep_batch);
  for (Bits x = 0; x < sweep_batch; ++x)
    pairs.x[x] = x;
  return pairs;
}

/// At the exhaustive level 2^32 pairs, which for half is all of them.
Check sweep_check(Scalar scalar, Level level) {
  const Type type(scalar, sweep_width);
  const Probe *probe = whole_family_probe(type);
  const bool exhaustive = level == Level::exhaustive;
  const auto run = [=](Trial &trial) {
    for (std::size_t batch = 0; batch < sweep_batches_per_chunk; ++batch) {
      Pairs pairs = exhaustive && scalar == f16
                        ? half_pairs(trial.chunk() * sweep_batches_per_chunk + batch)
                        : random_pairs(scalar.format(), trial.random(), sweep_batch);
      compare_whole_family(trial, probe,
                           solve(std::move(pairs), scalar.format(), reference::integer_remainders));
    }
  };
  return {check_name("all", type, "sweep"),
          {probe},
          run,
          exhaustive ? chunks_for_2_to_32 : full_chunks,
          Level::full};
}

} // namespace

void add_checks(Checks &checks, Level level) {
  add_overloads(checks, level, false);
  // The kernel's own cast would flush a subnormal under -cl-denorms-are-zero.
  const std::string narrowed =
      "(as_ulong(x) << 1 >= as_ulong(0x1p-126) << 1 ? (float)x : "
      "as_float((uint)(as_ulong(x) >> 63) << 31 | (uint)((x < 0 ? -x : x) * 0x1p149)))";
  checks.push_back(mixed_check("float-over-literal", f64, f32, narrowed + ", 0.1", 0.1));
  checks.push_back(mixed_check("half-over-literal", f32, f16, "(half)x, 0.1f", 0.1));
  for (const Scalar type : float_types) {
    checks.push_back(mixed_check("over-integer", type, type, "x, -3", -3));
    checks.push_back(sweep_check(type, level));
  }
}

void add_driver_checks(Checks &checks, Level level) { add_overloads(checks, level, true); }

} // namespace clx::conformance::remainder
