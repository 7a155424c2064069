#include "core/kernel_text.hpp"

#include <fmt/core.h>

#include <set>

namespace clx::conformance {
namespace {

/// C++ for OpenCL has no plain `restrict`.
std::string parameters(std::string_view input_space = "global") {
  return fmt::format(
      "uint items, {} const uchar *__restrict probe_in, global uchar *__restrict probe_out",
      input_space);
}

constexpr std::string_view extensions = R"(#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
)";

/// A 3-vector has the size of four elements, so it goes to and from its column lane by lane.
bool is_triple(const Variable &variable) {
  return variable.type.lanes == 3 && !variable.type.is_record;
}

/// Declares the variable with its value in the next column of `buffer`. The pointer is cast before
/// it is indexed: Mesa's rusticl 22.3 crashes on a struct that is read straight from a cast.
std::string load(const Variable &variable, std::string_view buffer, std::string_view qualifiers) {
  const auto &[name, type, length] = variable;
  const std::string pointer =
      fmt::format("{} {} *", qualifiers, is_triple(variable) ? type.element.name : type.name);
  std::string text =
      fmt::format("  {0}{1}{2} = ({0}){3} + item * {4};\n", pointer, name, length == 0 ? "_at" : "",
                  buffer, variable.count() / (is_triple(variable) ? 1 : type.lanes));
  text += fmt::format("  {0} += (items * {1}UL + {2}) & ~{2}UL;\n", buffer, variable.bytes(),
                      column_alignment - 1);
  if (length != 0)
    return text;
  if (is_triple(variable))
    return text +
           fmt::format("  {0} {1} = ({0})({1}_at[0], {1}_at[1], {1}_at[2]);\n", type.name, name);
  return text + fmt::format("  {0} {1} = *{1}_at;\n", type.name, name);
}

std::string store(const Variable &variable) {
  if (variable.length != 0)
    return {};
  if (is_triple(variable))
    return fmt::format("  {0}_at[0] = {0}.x, {0}_at[1] = {0}.y, {0}_at[2] = {0}.z;\n",
                       variable.name);
  return fmt::format("  *{0}_at = {0};\n", variable.name);
}

std::string statements(const Probe &probe) {
  std::string text;
  for (const Variable &input : probe.inputs)
    text += load(input, "probe_in", fmt::format("{} const", probe.input_space));
  for (const Variable &output : probe.outputs)
    text += load(output, "probe_out", "global");
  text += fmt::format("  {{\n{}\n  }}\n", probe.body);
  for (const Variable &output : probe.outputs)
    text += store(output);
  return text;
}

/// Of four neighbouring work-items, the first takes three items, the next two none, and the last
/// one.
std::string in_divergent_loop(const Probe &probe) {
  return fmt::format("  const size_t own = item, end = own + (own % 4 == 0 ? 3 : own % 4 / 3);\n"
                     "  {} const uchar *all_in = probe_in;\n"
                     "  global uchar *all_out = probe_out;\n"
                     "  for (size_t item = own; item < end && item < items; ++item) {{\n"
                     "  probe_in = all_in, probe_out = all_out;\n{}  }}\n",
                     probe.input_space, statements(probe));
}

/// A kernel up to its first own statement.
std::string opening(std::string_view name, std::string_view input_space, bool with_scratch,
                    std::string_view arguments) {
  std::string text = fmt::format("kernel void {}(uint which, {}{}{}) {{\n"
                                 "  const size_t item = get_global_id(0);\n",
                                 name, parameters(input_space),
                                 with_scratch ? ", local ulong16 *group_scratch" : "", arguments);
  if (with_scratch)
    text += "  local void *scratch = group_scratch + 2 * get_local_id(0);\n";
  return text;
}

std::string own_kernel(const Probe &probe, std::size_t which) {
  std::string arguments;
  for (const Variable &argument : probe.arguments)
    arguments += fmt::format(", {} {}", argument.type.name, argument.name);
  return opening(kernel_name(probe, which), probe.input_space, scratch_bytes(probe) != 0,
                 arguments) +
         (probe.diverges ? in_divergent_loop(probe) : statements(probe)) + "}\n";
}

/// Out of line, because PoCL compiles a kernel's own body several times over.
std::string shared_function(const Probe &probe, std::size_t which) {
  return fmt::format("__attribute__((noinline))\n"
                     "void probe_{}(size_t item, {}, local void *scratch) {{\n{}}}\n",
                     which, parameters(), statements(probe));
}

std::string shared_kernel(std::string_view cases) {
  return opening("probes", "global", true, {}) +
         fmt::format("  switch (which) {{\n{}  }}\n}}\n", cases);
}

} // namespace

std::string program_text(std::span<const Probe *const> probes) {
  const std::string &header = probes.front()->header;
  std::string text = header.empty() ? "" : fmt::format("#include <{}>\n", header);
  text += extensions;
  std::set<std::string_view> preambles;
  std::string cases;
  for (std::size_t which = 0; which < probes.size(); ++which) {
    const Probe &probe = *probes[which];
    if (preambles.insert(probe.preamble).second)
      text += probe.preamble + '\n';
    if (probe.work_group != 0) {
      text += own_kernel(probe, which);
      continue;
    }
    text += shared_function(probe, which);
    cases += fmt::format("  case {0}: if (item < items) "
                         "probe_{0}(item, items, probe_in, probe_out, scratch); break;\n",
                         which);
  }
  return cases.empty() ? text : text + shared_kernel(cases);
}

std::string kernel_name(const Probe &probe, std::size_t which) {
  return probe.work_group != 0 ? fmt::format("probe_{}", which) : "probes";
}

std::size_t scratch_bytes(const Probe &probe) {
  constexpr std::size_t two_ulong16 = 256;
  return probe.work_group == 0 || probe.body.find("scratch") != std::string::npos ? two_ulong16 : 0;
}

} // namespace clx::conformance
