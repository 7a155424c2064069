#include "checks/compat/calls.hpp"

#include <fmt/core.h>

namespace clx::conformance::compat {
namespace {

std::string header_of(std::string_view framework) {
  return framework == "random" ? "clx/random.h" : fmt::format("clx/compat/{}.h", framework);
}

} // namespace

Type shape_type() { return Type::record("clx_xla_shape", sizeof(clx_xla_shape), u64); }

clx_xla_shape host_shape(const reference::Shape &shape) {
  const std::vector<std::int64_t> dims(shape.begin(), shape.end());
  return clx_make_xla_shape(dims.data(), static_cast<std::uint32_t>(dims.size()));
}

std::vector<Variable> Source::parameters() const {
  if (framework == "xla")
    return {variable(), {"s", shape_type()}};
  return {variable()};
}

const Probe *function_probe(std::string_view framework, std::vector<Variable> inputs, Type result,
                            std::string_view expression, std::string_view statements) {
  return intern({.header = header_of(framework),
                 .inputs = std::move(inputs),
                 .outputs = {{"result", std::move(result)}},
                 .body = fmt::format("{}result = {};", statements, expression)});
}

std::string Draw::function() const {
  constexpr std::array names{"random", "uniform", "normal"};
  return fmt::format("clx_{}_{}", source.framework, names[static_cast<std::size_t>(distribution)]);
}

const Probe *Draw::probe(std::size_t width) const {
  std::vector<Variable> inputs{{"e", u64}};
  std::string arguments;
  for (const Variable &parameter : source.parameters())
    arguments += inputs.emplace_back(parameter).name + ", ";
  arguments += 'e';
  if (distribution == Distribution::uniform)
    for (const char *bound : {"low", "high"})
      arguments += ", " + inputs.emplace_back(Variable{bound, type}).name;

  const Type result(type, width);
  return function_probe(source.framework, std::move(inputs), result,
                        fmt::format("{}_{}({})", function(), result.name, arguments));
}

std::vector<const Probe *> Draw::probes() const {
  std::vector<const Probe *> all(widths.size());
  std::ranges::transform(widths, all.begin(), [this](std::size_t width) { return probe(width); });
  return all;
}

const Probe *advance_probe(const Source &source, Distribution distribution) {
  return function_probe("xla", {source.variable(), {"s", shape_type()}, {"bits", u32}},
                        source.type(),
                        distribution == Distribution::normal ? "clx_xla_advance_normal(g, s, bits)"
                                                             : "clx_xla_advance(g, s, bits)");
}

const Probe *scramble_probe() {
  return function_probe("xla", {{"key", u64}}, xla_philox.type(), "clx_xla_scramble_key(key)");
}

const Probe *legacy_probe() {
  return function_probe("jax", {jax_key.variable(), {"n", u64}}, jax_legacy.type(),
                        "clx_make_jax_legacy(k, n)");
}

const Probe *fold_in_probe() {
  return function_probe("jax", {jax_key.variable(), {"data", u32}}, jax_key.type(),
                        "clx_jax_fold_in(k, data)");
}

const Probe *split_probe(const Source &source) {
  return function_probe("jax", {{"e", u64}, source.variable()}, jax_key.type(),
                        "clx_jax_split(k, e)");
}

const Probe *shape_probe(std::size_t capacity, std::string_view space) {
  Probe probe{.header = header_of("xla"),
              .inputs = {{"rank", u32}, {"dims", s64, capacity}},
              .outputs = {{"result", shape_type()}},
              .body = "result = clx_make_xla_shape(dims, rank);",
              .generic_pointers = space == "generic"};
  if (space != "global")
    probe.body = fmt::format("{}\n"
                             "for (uint i = 0; i < rank; ++i) copy[i] = dims[i];\n"
                             "result = clx_make_xla_shape((const {} long *)copy, rank);",
                             space == "local" ? "local long *copy = (local long *)scratch;"
                                              : fmt::format("long copy[{}];", capacity),
                             space);
  return intern(probe);
}

Bits own_ulps(std::string_view framework, Scalar type) {
  return framework != "jax" ? 3 : type == f32 ? 4 : 6;
}

Bits case_ulps(std::string_view framework, Scalar type) {
  const Bits theirs = framework != "jax" ? 2 : type == f32 ? 3 : 20;
  return theirs + own_ulps(framework, type);
}

} // namespace clx::conformance::compat
