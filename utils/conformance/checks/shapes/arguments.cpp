// Kernels that change a struct which they got by value. Each work-item must start from the host's.
#include "checks/compat/calls.hpp"
#include "checks/divisor/kinds.hpp"
#include "checks/random/draw.hpp"
#include "checks/shapes/checks.hpp"

#include <fmt/core.h>

namespace clx::conformance::shapes {
namespace {

using reference::Generator;

constexpr Bits seed = 0x243f6a8885a308d3;

/// A kernel that takes `turns` steps, each of which changes `state` and sets `value`.
struct Walk {
  std::string header;
  Type type;
  Values start;
  std::string_view step;
  /// The value after the last of some steps.
  Bits (*last)(Bits turns);
  /// Makes `state` on the device, where the host has no function for it.
  const Probe *maker = nullptr;
};

Bits word(Generator::Kind kind, Bits index) {
  return static_cast<Bits>(Generator{kind, seed, 0}.words(index, 1));
}

Bits folded_key(Bits turns) {
  reference::JaxKey key{seed, true};
  for (Bits turn = 0; turn < turns; ++turn)
    key = jax_split(key, turn + 1, turn);
  return key.words & u32.mask();
}

std::vector<Walk> walks() {
  using enum Generator::Kind;
  const Type curand = Type::record("clx_curand_state", sizeof(clx_curand_state), u64);
  return {
      {"clx/random.h", random::philox.type(), compat::record_of(clx_make_philox(seed, 0, 0)),
       "state = clx_advance(state, 1); value = clx_random_uint(state, 0);",
       [](Bits turns) { return word(philox, 4 * turns); }},
      {"clx/random.h", random::threefry.type(), compat::record_of(clx_make_threefry(seed, 0)),
       "state.counter += 1; value = clx_random_uint2(state, 0).x;",
       [](Bits turns) { return word(threefry, 2 * turns); }},
      {"clx/random.h", random::stream.type(), compat::record_of(clx_make_stream(seed, 0, 0)),
       "value = clx_random_uint(&state);", [](Bits turns) { return word(philox, turns - 1); }},
      {"clx/compat/jax.h",
       compat::jax_key.type(),
       {seed},
       "state = clx_jax_fold_in(state, turn); value = state.k0;",
       folded_key},
      {"clx/compat/curand.h",
       curand,
       {seed},
       "value = clx_curand(&state);",
       [](Bits turns) { return word(philox, turns - 1); },
       compat::function_probe("curand", {{"seed", u64}}, curand, "made",
                              "clx_curand_state made; clx_curand_init(seed, 0, 0, &made);")},
      {"clx/divisor.h", divisor::kind_of(u32).record(), divisor::kind_of(u32).prepare_on_host(7),
       "state = clx_make_divisor_uint(state.value + 1); value = clx_div(1000000U, state);",
       [](Bits turns) { return 1000000 / (7 + turns); }},
  };
}

/// Only clx-link can mend PoCL's sharing of an argument. In the source form a kernel has to copy it
/// first, as the manual says.
const Probe *walk_probe(const Walk &walk, bool copies) {
  return intern(
      {.header = walk.header,
       .inputs = {{"turns", u32}},
       .outputs = {{"value", u32}},
       .body = fmt::format("{}for (uint turn = 0; turn < turns; ++turn) {{ {} }}",
                           copies ? walk.type.name + " state = argument;\n" : "", walk.step),
       .work_group = 64,
       .arguments = {{copies ? "argument" : "state", walk.type}}});
}

Check walk_check(const Walk &walk) {
  Check check{
      fmt::format("shapes/changed-argument/{}/in-a-loop", walk.type.name),
      {walk_probe(walk, false), walk_probe(walk, true)},
      [=](Trial &trial) {
        Values turns, expected;
        while (turns.size() < 128)
          expected.push_back(walk.last(turns.emplace_back(1 + trial.random().below(12))));
        const Values state =
            walk.maker != nullptr ? trial.run(walk.maker, {walk.start}).front() : walk.start;
        trial.compare(walk_probe(walk, trial.conditions().source_form), {turns, state}, {expected});
      }};
  if (walk.maker != nullptr)
    check.probes.push_back(walk.maker);
  return check;
}

} // namespace

void add_argument_checks(Checks &checks) {
  std::ranges::transform(walks(), std::back_inserter(checks), walk_check);
}

} // namespace clx::conformance::shapes
