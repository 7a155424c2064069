// The frameworks' fills, each against the native fill of the same generator, kind and width.
#include "random.hpp"
#include "rows.hpp"

#include <clx/host.h>
#include <fmt/format.h>

namespace clx::bench {
namespace {

/// The arguments of a kernel in kernels/frameworks.cl.
struct Framework {
  std::string name;
  std::string variant;
  std::string generator; ///< The native one that it rests on.
  std::string state_type;
  std::vector<device::Argument> values;
};

struct Fill {
  std::string draw;
  std::string type;
  unsigned width;
};

Contender framework_fill(Machine &machine, const Framework &framework, const Fill &fill) {
  return machine.ours(
      fmt::format("{} {}", fill.draw, type_name(fill.type, fill.width)),
      {"frameworks",
       framework.name,
       fill.type,
       fill.width,
       4,
       {},
       framework.values,
       {"-DKERNEL_" + framework.name, "-DState=" + framework.state_type, "-DDRAW=" + fill.draw}});
}

/// The native fill gives other values, so the witness is the same fill at another width.
Row framework_row(Machine &machine, const Framework &framework, const Fill &fill) {
  const std::string native = fill.draw == "random"   ? "bits"
                             : fill.draw == "normal" ? "normal"
                                                     : "unit_uniform";
  return {.name = fmt::format("{}/native/{}/{}/{}", framework.name, framework.variant, fill.draw,
                              type_name(fill.type, fill.width)),
          .ours = {framework_fill(machine, framework, fill)},
          .peers = {our_fill(machine, framework.generator, native, fill.type,
                             std::min(fill.width, 16U))},
          .witness = framework_fill(machine, framework,
                                    {fill.draw, fill.type, fill.width == 4 ? 16U : 4U})};
}

Framework xla_on(const std::string &generator, const std::vector<std::int64_t> &dims) {
  const device::Argument g = generator == "philox"
                                 ? device::by_value(clx_make_philox(fill_key, 0, 0))
                                 : device::by_value(clx_make_threefry(fill_key, 0));
  const clx_xla_shape s = clx_make_xla_shape(dims.data(), static_cast<std::uint32_t>(dims.size()));
  return {"xla",
          fmt::format("{}-{}", generator, fmt::join(dims, "x")),
          generator,
          "clx_" + generator,
          {g, device::by_value(s)}};
}

} // namespace

void add_framework_rows(Machine &machine, std::vector<Row> &rows) {
  const auto add = [&](const Framework &framework, const std::vector<Fill> &fills) {
    for (const Fill &fill : fills)
      rows.push_back(framework_row(machine, framework, fill));
  };
  constexpr std::int64_t length = 1 << 24;
  const Fill scalar_bits{"random", "uint", 1};
  const Fill bits{"random", "uint", 16};
  const Fill uniform{"uniform", "float", 16};
  const Fill normal{"normal", "float", 16};

  for (const std::string generator : {"philox", "threefry"})
    for (const std::vector<std::int64_t> &dims : {std::vector{length}, {255, 256, 33}})
      add(xla_on(generator, dims),
          {scalar_bits, {"random", "uint", 4}, {"random", "uint", 8}, bits, uniform, normal});
  add(xla_on("philox", {4096, 4096}), {normal});
  add(xla_on("threefry", {4096, 4096}), {bits, normal});
  add(xla_on("threefry", {255, 257, 33}), {bits});
  add(xla_on("threefry", {length / 4, 4}), {bits});

  const device::Argument philox = device::by_value(clx_make_philox(fill_key, 0, 0));
  add({"tf", "philox", "philox", "clx_philox", {philox}}, {uniform, normal});
  add({"curand", "philox", "philox", "clx_philox", {philox}},
      {{"random", "uint", 4}, {"random", "uint", 16}, {"normal", "float", 16}});

  const clx_jax_key key = clx_make_jax_key(fill_key);
  const std::vector<Fill> jax_fills{scalar_bits, bits, uniform, {"normal", "float", 1}, normal};
  add({"jax", "partitionable", "threefry", "clx_jax_key", {device::by_value(key)}}, jax_fills);
  add({"jax",
       "legacy",
       "threefry",
       "clx_jax_legacy",
       {device::by_value(clx_make_jax_legacy(key, length))}},
      jax_fills);
}

} // namespace clx::bench
