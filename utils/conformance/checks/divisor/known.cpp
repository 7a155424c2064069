// Calls whose right values are written out, and not taken from a reference.
#include "checks/divisor/checks.hpp"
#include "checks/divisor/functions.hpp"

#include <fmt/core.h>

namespace clx::conformance::divisor {
namespace {

/// Its divisor is prepared on the device.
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
  // Some of these calls warn, which must not fail a run under -Werror.
  mixed.body = "\n#pragma clang diagnostic push\n"
               "#pragma clang diagnostic ignored \"-Wuser-defined-warnings\"\n";
  std::vector<Values> expected;
  for (const auto &[call, value] : mixed_calls) {
    mixed.outputs.push_back({fmt::format("r{}", expected.size()), s64});
    mixed.body += fmt::format("{} = {};\n", mixed.outputs.back().name, call);
    expected.push_back({static_cast<Bits>(value)});
  }
  mixed.body += "#pragma clang diagnostic pop\n";
  const Probe *probe = intern(mixed);
  return {"divisor/all/mixed/scalars", {probe}, [=](Trial &trial) {
            trial.compare(probe, {Values{-Bits{7}}}, {expected.begin(), expected.end()});
          }};
}

} // namespace

void add_known_checks(Checks &checks) {
  for (const Known &known : known_divisions)
    checks.push_back(known_check(known));
  checks.push_back(mixed_scalars_check());
}

} // namespace clx::conformance::divisor
