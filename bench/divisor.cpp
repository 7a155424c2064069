#include "host_peers.hpp"
#include "rows.hpp"

#include <clx/host.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace clx::bench {
namespace {

/// Uniform over the values of I, with the bits of `mask`.
template <typename I>
std::vector<I> dividends(std::uint64_t mask = ~0ULL) {
  std::vector<I> values(tile);
  std::ranges::generate(values, [mask, random = std::mt19937_64(2)]() mutable {
    return static_cast<I>(random() & mask);
  });
  return values;
}

/// Positive, and of every length.
template <typename I>
std::vector<I> divisors() {
  std::vector<I> values(tile);
  std::ranges::generate(values, [random = std::mt19937_64(3)]() mutable {
    const std::uint64_t bits = random() >> (65 - 8 * sizeof(I));
    return static_cast<I>(bits >> random() % (8 * sizeof(I) - 2) | 2);
  });
  return values;
}

/// The contenders that divide one tile by one d. The device's `/` gets d as an argument, so that no
/// compiler turns it into a multiplication.
template <typename I>
struct Division {
  Machine &machine;
  std::string type;
  I d;
  std::vector<I> n = dividends<I>();

  [[nodiscard]] Kernel kernel(const std::string &name, unsigned width, device::Argument by) const {
    return {"divisor", name, type, width, sizeof(I), {to_bytes(n)}, {std::move(by)}};
  }
  [[nodiscard]] Contender prepared(unsigned width) const {
    return machine.ours("clx_div " + type_name(type, width),
                        kernel("prepared", width, device::by_value(divisor<I>(d))));
  }
  [[nodiscard]] Contender plain(const std::string &name, unsigned width) const {
    return machine.peer(name, kernel(name, width, device::by_value(d)));
  }
  [[nodiscard]] Row against_operator(const std::string &group, unsigned width) const {
    return {fmt::format("div/{}/{}", group, type_name(type, width)),
            {prepared(width)},
            {plain("slash", width)}};
  }
};

template <typename I>
void add_narrow(Machine &machine, const std::string &type, std::vector<Row> &rows) {
  for (const unsigned width : {1, 16})
    rows.push_back(Division<I>{machine, type, 7}.against_operator("operator-narrow", width));
}

template <typename I>
void add_libdivide([[maybe_unused]] const Division<I> &division,
                   [[maybe_unused]] std::vector<Row> &rows) {
#ifdef CLX_HOST_PEERS
  const auto peer = [&](const std::string &label, auto pass) {
    return on_host<I>(label, [pass, n = to_tile<I>(to_bytes(division.n)), d = division.d](I *out) {
      pass(out, n->data(), d);
    });
  };
  rows.push_back({fmt::format("div/libdivide/{}/by-{}", division.type, division.d),
                  {division.prepared(4), division.prepared(8), division.prepared(16)},
                  {peer("libdivide branchfull", host::libdivide_pass<I, false>),
                   peer("libdivide branchfree", host::libdivide_pass<I, true>)}});
#endif
}

/// Prepares a new divisor for every division, against dividing outright.
template <typename I>
void add_preparing(Machine &machine, const std::string &type, std::vector<Row> &rows) {
  const std::vector<I> n = dividends<I>();
  const std::vector<I> d = divisors<I>();
  const Kernel kernel{"divisor", "each_own", type, 1, sizeof(I), {to_bytes(n), to_bytes(d)}};
  rows.push_back({"prepare/device/" + type,
                  {machine.ours("prepare and divide", kernel)},
                  {machine.peer("slash", kernel)}});

  const auto each = [&](const std::string &label, auto divide) {
    return on_host<I>(label, [=](I *out) { std::ranges::transform(n, d, out, divide); });
  };
  rows.push_back({"prepare/host/" + type,
                  {each("prepare and divide", [](I a, I b) { return a / divisor<I>(b); })},
                  {each("slash", std::divides<I>())}});
}

template <typename I>
void add_wide(Machine &machine, const std::string &type, std::vector<Row> &rows) {
  for (const unsigned width : {1, 4, 8, 16})
    rows.push_back(Division<I>{machine, type, 7}.against_operator("operator", width));
  // libdivide's branching variant does less work for some divisors than for others. On every type,
  // one of these takes its long path and 10 takes its short one.
  for (const I d : {I{sizeof(I) == 8 && std::is_signed_v<I> ? 15 : 7}, I{10}})
    add_libdivide(Division<I>{machine, type, d}, rows);
  add_preparing<I>(machine, type, rows);
}

void add_index(Machine &machine, std::vector<Row> &rows) {
  const Division<std::int32_t> division{machine, "int", 7, dividends<std::int32_t>(0x7fffffff)};
  for (const unsigned width : {1, 4, 8, 16}) {
    const Kernel kernel = division.kernel("indexed", width, device::by_value(index_divisor(7)));
    rows.push_back({"div/index/" + type_name("int", width),
                    {machine.ours("index divisor", kernel)},
                    {division.prepared(width)}});
  }
}

} // namespace

void add_divisor_rows(Machine &machine, std::vector<Row> &rows) {
  add_wide<std::int32_t>(machine, "int", rows);
  add_wide<std::uint32_t>(machine, "uint", rows);
  add_wide<std::int64_t>(machine, "long", rows);
  add_wide<std::uint64_t>(machine, "ulong", rows);
  add_narrow<std::int8_t>(machine, "char", rows);
  add_narrow<std::uint8_t>(machine, "uchar", rows);
  add_narrow<std::int16_t>(machine, "short", rows);
  add_narrow<std::uint16_t>(machine, "ushort", rows);
  add_index(machine, rows);

  const Division<std::uint32_t> division{machine, "uint", 7};
  rows.push_back({.name = "div/copy/uint8",
                  .ours = {division.prepared(8)},
                  .peers = {division.plain("copy", 8)},
                  .witness = division.plain("slash", 8)});
}

} // namespace clx::bench
