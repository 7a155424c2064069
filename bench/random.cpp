#include "random.hpp"

#include "host_peers.hpp"
#include "onemkl.hpp"
#include "rows.hpp"

#include <clx/host.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace clx::bench {
namespace {

constexpr std::uint32_t draws_per_stream = 256;

std::size_t size_of(const std::string &type) { return type == "ulong" || type == "double" ? 8 : 4; }

/// The generator is an argument for both sides, so neither can fold a counter's upper words away.
Kernel fill_kernel(const std::string &generator, const std::string &name, const std::string &type,
                   unsigned width) {
  const device::Argument state = generator == "philox"
                                     ? device::by_value(clx_make_philox(fill_key, 0, 0))
                                     : device::by_value(clx_make_threefry(fill_key, 0));
  return {"random",      name, type,    width,
          size_of(type), {},   {state}, {"-DG=" + generator, "-DKERNEL_" + name}};
}

/// One block for each work-item, with scalar stores. PoCL vectorises that across work-items, and
/// it is Random123's fastest form there.
Contender random123_fill(Machine &machine, const std::string &generator, const std::string &name,
                         const std::string &type, bool by_half_turns = false) {
  const unsigned words = generator == "philox" ? 4 : 2;
  const auto width = static_cast<unsigned>(words * 4 / size_of(type));
  return machine.peer(by_half_turns ? "Random123, sinpi and cospi" : "Random123",
                      {"random123",
                       name,
                       type,
                       width,
                       size_of(type),
                       {},
                       {device::by_value(fill_key), device::by_value(std::uint64_t{0}),
                        device::by_value(std::uint64_t{0})},
                       {fmt::format("-DWORDS={}", words), "-DKERNEL_" + name,
                        fmt::format("-DSINES={:d}", by_half_turns), "-I" CLX_RANDOM123_DIR}});
}

/// Random123's side rounds u to the type before the logarithm, which shows where u is near 1.
template <typename F>
bool normals_agree(const Bytes &ours, const Bytes &peer) {
  const F tolerance = 1024 * std::numeric_limits<F>::epsilon();
  return std::ranges::equal(*to_tile<F>(ours), *to_tile<F>(peer),
                            [=](F a, F b) { return std::abs(a - b) <= tolerance; });
}

bool agrees_one_word_on(const Bytes &ours, const Bytes &peer) {
  return std::equal(peer.begin() + 4, peer.end(), ours.begin());
}

void add_fills(Machine &machine, const std::string &generator, std::vector<Row> &rows) {
  const auto add = [&](const std::string &group, const std::string &kernel, const std::string &type,
                       unsigned width, Contender peer) -> Row & {
    return rows.emplace_back(Row{fmt::format("{}/{}/{}", generator, group, type_name(type, width)),
                                 {our_fill(machine, generator, kernel, type, width)},
                                 {std::move(peer)}});
  };
  for (const std::string type : {"uint", "ulong"})
    for (const unsigned width : {1, 4, 8, 16})
      add("random123", "bits", type, width, random123_fill(machine, generator, "bits", type));

  add("unaligned", "unaligned_bits", "uint", 16, random123_fill(machine, generator, "bits", "uint"))
      .agree = agrees_one_word_on;
  for (const std::string kernel : {"unit_uniform", "any_uniform"})
    add(kernel == "unit_uniform" ? "uniform-constant" : "uniform-variable", kernel, "float", 16,
        our_fill(machine, generator, "bits", "uint", 16))
        .witness = random123_fill(machine, generator, "uniform", "float");
  const auto add_normal = [&](const std::string &type, unsigned width, const Agreement &agree) {
    Row &row =
        add("normal", "normal", type, width, random123_fill(machine, generator, "normal", type));
    row.peers.push_back(random123_fill(machine, generator, "normal", type, true));
    row.agree = agree;
  };
  for (const unsigned width : {1, 4, 16})
    add_normal("float", width, normals_agree<float>);
  if (generator == "philox")
    add_normal("double", 16, normals_agree<double>);

#ifdef CLX_HOST_PEERS
  const auto pass = generator == "philox" ? host::philox : host::threefry;
  add("host", "bits", "uint", 16,
      on_host<std::uint32_t>("Random123 on the host", [pass](auto *out) { pass(out, fill_key); }));
#endif
}

/// Our better width against oneMKL's Philox, whose normals are other values.
void add_onemkl(Machine &machine, std::vector<Row> &rows) {
  const auto ours = [&](const std::string &kernel, const std::string &type) {
    return std::vector{our_fill(machine, "philox", kernel, type, 4),
                       our_fill(machine, "philox", kernel, type, 16)};
  };
  rows.push_back({.name = "philox/onemkl/uint",
                  .ours = ours("bits", "uint"),
                  .peers = {onemkl_words()},
                  .witness = random123_fill(machine, "philox", "bits", "uint")});
  rows.push_back({"philox/onemkl/normal",
                  ours("normal", "float"),
                  {onemkl_normals()},
                  normals_agree<float>,
                  random123_fill(machine, "philox", "normal", "float")});
}

/// Each work-item draws from its own stream in a loop, and sums the draws. A width of 16
/// keeps a pass short.
Row stream_row(Machine &machine, const std::string &type) {
  Kernel kernel{"stream",
                type + "_sum",
                type,
                16,
                4,
                {},
                {device::by_value(fill_key), device::by_value(draws_per_stream)},
                {},
                draws_per_stream / 16};
  const Contender ours = machine.ours("scalar stream draws", kernel);
  kernel.options = {"-I" CLX_RANDOM123_DIR};
  return {"stream/random123/" + type, {ours}, {machine.peer("Random123 loop", kernel)}};
}

} // namespace

Contender our_fill(Machine &machine, const std::string &generator, const std::string &kernel,
                   const std::string &type, unsigned width) {
  Kernel fill = fill_kernel(generator, kernel, type, width);
  if (kernel == "any_uniform")
    fill.values.insert(fill.values.end(), {device::by_value(0.0F), device::by_value(1.0F)});
  if (kernel == "unaligned_bits")
    fill.values.push_back(device::by_value(std::uint64_t{1}));
  return machine.ours(fmt::format("{} {}", kernel, type_name(type, width)), fill);
}

void add_random_rows(Machine &machine, std::vector<Row> &rows) {
  for (const std::string generator : {"philox", "threefry"})
    add_fills(machine, generator, rows);
  add_onemkl(machine, rows);
  for (const std::string type : {"uint", "float"})
    rows.push_back(stream_row(machine, type));
}

} // namespace clx::bench
