// The calls that give shapes, generators and keys: against the model, and against host.h's bytes.
#include "checks/compat/calls.hpp"
#include "checks/compat/checks.hpp"
#include "checks/compat/inputs.hpp"

#include <fmt/format.h>

namespace clx::conformance::compat {
namespace {

using reference::Generator;
using reference::Shape;

/// One call: a value for each input, and the model's result.
struct Example {
  std::vector<Values> inputs;
  Values expected;
  std::optional<Values> on_host = {}; ///< If host.h has the call.
};

using MakeExample = std::function<Example(Random &)>;

Check state_check(std::string name, const Probe *probe, MakeExample make, std::size_t chunks) {
  constexpr std::size_t examples_per_chunk = 256;
  const auto run = [probe, make = std::move(make)](Trial &trial) {
    std::vector<Values> columns(probe->inputs.size());
    Values expected;
    for (std::size_t item = 0; item < examples_per_chunk; ++item) {
      const Example example = make(trial.random());
      for (std::size_t i = 0; i < columns.size(); ++i)
        std::ranges::copy(example.inputs[i], std::back_inserter(columns[i]));
      std::ranges::copy(example.expected, std::back_inserter(expected));
      if (example.on_host)
        trial.expect(*example.on_host == example.expected, [&] {
          return fmt::format("{}\n  on the host: expected {:x}, got {:x}", probe->body,
                             fmt::join(example.expected, " "), fmt::join(*example.on_host, " "));
        });
    }
    trial.compare(probe, {columns.begin(), columns.end()}, {expected});
  };
  return {std::move(name), {probe}, run, chunks};
}

/// The host's bytes, with the model's values in the two fields that users read. The draws check
/// the others.
Example shape_example(const Shape &shape, std::vector<Values> inputs) {
  const std::optional<Bits> count = reference::element_count(shape);
  clx_xla_shape expected = count ? host_shape(shape) : clx_xla_shape{};
  expected.valid = count ? 1 : 0;
  expected.count = count.value_or(0);
  return {std::move(inputs), record_of(expected), record_of(host_shape(shape))};
}

Example buffer_shape(Random &random) {
  const Shape shape = any_shape(random);
  Values dims = shape;
  dims.resize(usual_capacity, poison);
  return shape_example(shape, {{shape.size()}, dims});
}

/// Constant memory is fixed when the program is built, so its shapes are runs of one list.
constexpr std::array<std::int64_t, 16> constant_extents{
    3, 5, 1, 5, 2, 7, 1LL << 31, 1LL << 31, 2, 0, 9, -1, 1, INT64_MAX, 1, 3};

const Probe *constant_shape_probe() {
  Probe probe = *function_probe("xla", {{"start", u32}, {"rank", u32}}, shape_type(),
                                "clx_make_xla_shape(extents + start, rank)");
  probe.preamble =
      fmt::format("constant long extents[] = {{{}}};", fmt::join(constant_extents, ", "));
  return intern(probe);
}

Example constant_shape(Random &random) {
  const Bits start = random.below(constant_extents.size());
  const Bits rank = random.below(std::min<Bits>(constant_extents.size() - start, 5) + 1);
  const auto run = std::span(constant_extents).subspan(start, rank);
  return shape_example({run.begin(), run.end()}, {{start}, {rank}});
}

Values fields_of(const Generator &g) {
  Values words{g.key, static_cast<Bits>(g.counter), static_cast<Bits>(g.counter >> 64)};
  words.resize(g.kind == Generator::Kind::philox ? 3 : 2);
  return words;
}

Values advance_on_host(const Values &g, const clx_xla_shape &s, std::uint32_t bits, bool normal) {
  if (g.size() == 3)
    return record_of((normal ? clx_xla_advance_normal_philox
                             : clx_xla_advance_philox)({g[0], g[1], g[2]}, s, bits));
  return record_of(
      (normal ? clx_xla_advance_normal_threefry : clx_xla_advance_threefry)({g[0], g[1]}, s, bits));
}

/// An invalid shape leaves the generator alone.
Example advance_example(Random &random, Generator::Kind kind, bool normal) {
  Generator g = any_generator(random, kind);
  const Values before = fields_of(g);
  const Shape shape = random.bits(1) != 0 ? any_shape(random) : filled_shape(random);
  const clx_xla_shape s = host_shape(shape);
  const int bits = 8 << random.between(normal ? 2 : 0, 3);
  if (reference::element_count(shape))
    g.counter += xla_blocks(kind, normal ? reference::xla_normal_shape(shape) : shape, bits);
  return {{before, record_of(s), {static_cast<Bits>(bits)}},
          fields_of(g),
          advance_on_host(before, s, bits, normal)};
}

Example scramble_example(Random &random) {
  const Bits key = near_a_carry(random);
  return {{{key}}, fields_of(reference::tf_scramble(key & u32.mask(), key >> 32))};
}

Example tf_seed_example(Random &random) {
  const Values seeds{near_a_carry(random), near_a_carry(random)};
  return {{{seeds[0]}, {seeds[1]}}, fields_of(reference::tf_scramble(seeds[0], seeds[1]))};
}

Example key_example(Random &random) {
  const Bits seed = near_a_carry(random);
  return {{{seed}}, {std::rotl(seed, 32)}, record_of(clx_make_jax_key(s64.sign_extend(seed)))};
}

Example legacy_example(Random &random) {
  const Values fields{random.next(), near_a_carry(random)};
  return {{{fields[0]}, {fields[1]}},
          fields,
          record_of(clx_make_jax_legacy(std::bit_cast<clx_jax_key>(fields[0]), fields[1]))};
}

Example fold_in_example(Random &random) {
  const Bits key = random.next();
  const Bits data = near_a_carry(random) & u32.mask();
  return {{{key}, {data}}, {reference::jax_split({key, true}, 0, data).words}};
}

Example split_example(Random &random) {
  const Bits key = random.next();
  const Bits index = near_a_carry(random);
  return {{{index}, {key}}, {reference::jax_split({key, true}, 0, index).words}};
}

Example legacy_split_example(Random &random) {
  const Bits key = random.next();
  const Bits count = std::max<Bits>(random.bits(random.between(1, 31)), 1);
  const Bits index = random.below(count);
  return {{{index}, {key, count}}, {reference::jax_split({key, false}, count, index).words}};
}

} // namespace

void add_state_checks(Checks &checks, std::size_t chunks) {
  const auto add = [&](std::string_view function, std::string_view kind, const Probe *probe,
                       MakeExample make) {
    checks.push_back(
        state_check(fmt::format("{}/{}/{}", function, probe->outputs.front().type.name, kind),
                    probe, std::move(make), chunks));
  };

  for (const std::string_view space : {"private", "global", "local", "generic"})
    add("xla/clx_make_xla_shape", space, shape_probe(usual_capacity, space), buffer_shape);
  add("xla/clx_make_xla_shape", "constant", constant_shape_probe(), constant_shape);

  for (const Source &source : {xla_philox, xla_threefry})
    for (const bool normal : {false, true})
      add(normal ? "xla/clx_xla_advance_normal" : "xla/clx_xla_advance", "random",
          advance_probe(source, normal ? Distribution::normal : Distribution::random),
          [=](Random &random) { return advance_example(random, source.kind(), normal); });

  add("xla/clx_xla_scramble_key", "random", scramble_probe(), scramble_example);
  add("tf/clx_tf_seed", "random",
      function_probe("tf", {{"seed0", s64}, {"seed1", s64}}, tf_philox.type(),
                     "clx_tf_seed(seed0, seed1)"),
      tf_seed_example);
  add("jax/clx_make_jax_key", "random",
      function_probe("jax", {{"seed", s64}}, jax_key.type(), "clx_make_jax_key(seed)"),
      key_example);
  add("jax/clx_make_jax_legacy", "random", legacy_probe(), legacy_example);
  add("jax/clx_jax_fold_in", "random", fold_in_probe(), fold_in_example);
  add("jax/clx_jax_split", jax_key.name, split_probe(jax_key), split_example);
  add("jax/clx_jax_split", jax_legacy.name, split_probe(jax_legacy), legacy_split_example);
}

} // namespace clx::conformance::compat
