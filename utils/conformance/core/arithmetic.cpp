#include "core/arithmetic.hpp"

#include <fmt/core.h>

namespace clx::conformance {
namespace {

struct FmaSample {
  Scalar type;
  double a, b, c, result;
  std::string_view flaw;
};

/// In the first of each type, rounding the product loses the whole result. In the second the
/// product is a tie, which only a `c` too small for any wider type breaks.
constexpr FmaSample fma_samples[] = {
    {f32, 1 + 0x1p-13, 1 + 0x1p-13, -(1 + 0x1p-12), 0x1p-26, "is not fused"},
    {f32, 1 + 0x1p-12, 1 + 0x1p-12, 0x1p-80, 1 + 0x1p-11 + 0x1p-23,
     "does not round once to nearest"},
    {f64, 1 + 0x1p-30, 1 + 0x1p-30, -(1 + 0x1p-29), 0x1p-60, "is not fused"},
    {f64, 1 + 0x1p-26, 1 + 0x1p-27, 0x1p-150, 1 + 0x3p-27 + 0x1p-52,
     "does not round once to nearest"},
};

/// Calls fma in the ways that the library does. Bitcode has LLVM's intrinsic. The source form has
/// the runtime's function, at any width, or on a CPU the intrinsic.
const Probe *fma_probe(Scalar type, bool source_form) {
  const std::string_view intrinsic = type == f32 ? "__builtin_fmaf" : "__builtin_fma";
  Probe probe{.header = {},
              .inputs = {{"a", type}, {"b", type}, {"c", type}},
              .outputs = {{"r", type}},
              .body = fmt::format("r = {}(a, b, c);", intrinsic)};
  if (source_form) {
    probe.outputs.insert(probe.outputs.end(), {{"scalar", type}, {"lane", type}});
    probe.body =
        fmt::format("r = scalar = fma(a, b, c);\n"
                    "lane = fma(({0}4)(a, b, c, a), ({0}4)(b, a, b, c), ({0}4)(c, c, a, b)).y;\n"
                    "#if defined(__x86_64__) || defined(__aarch64__)\n{1}\n#endif",
                    type.name, probe.body);
  }
  return intern(probe);
}

std::string try_fma(Programs &programs, const Probe &probe) {
  for (const auto &[type, a, b, c, result, flaw] : fma_samples) {
    if (type != probe.inputs.front().type.element)
      continue;
    const reference::FloatFormat format = type.format();
    const auto column = [&](double value) { return Values{format.from_double(value)}; };
    for (const Values &output : programs.run(probe, {column(a), column(b), column(c)}))
      if (output.front() != format.from_double(result))
        return fmt::format("the device's {} fma {}: fma({:a}, {:a}, {:a}) is {:a}, not {:a}",
                           type.name, flaw, a, b, c, format.to_double(output.front()), result);
  }
  return {};
}

} // namespace

std::vector<const Probe *> Arithmetic::probes(const Check &check) const {
  const auto uses = [&](Scalar type) {
    return std::ranges::any_of(check.probes, [=](const Probe *p) { return p->mentions(type); });
  };
  std::vector<const Probe *> needed;
  if (uses(f32) || uses(f16)) // The library computes half in float.
    needed.push_back(fma_probe(f32, source_form_));
  if (uses(f64))
    needed.push_back(fma_probe(f64, source_form_));
  return needed;
}

std::string Arithmetic::flaw(Programs &programs, const Check &check) {
  for (const Probe *probe : probes(check)) {
    const std::scoped_lock lock(mutex_);
    if (!flaws_.contains(probe))
      flaws_.emplace(probe, try_fma(programs, *probe));
    if (const std::string &found = flaws_.at(probe); !found.empty())
      return found;
  }
  return {};
}

} // namespace clx::conformance
