#include "core/probe.hpp"

#include <map>
#include <mutex>

namespace clx::conformance {
namespace {

/// Everything that tells one probe from another, but for the shared preamble.
std::string own_text(const Probe &probe) {
  std::string text = probe.header + '\n' + probe.body + '\n';
  for (const auto *variables : {&probe.inputs, &probe.outputs, &probe.arguments}) {
    for (const Variable &variable : *variables)
      text +=
          variable.type.name + ' ' + variable.name + ' ' + std::to_string(variable.length) + ' ';
    text += '\n';
  }
  for (const std::string &option : probe.options)
    text += option + ' ';
  return text + std::to_string(probe.work_group) + (probe.exact_work_group ? " exact" : "") +
         (probe.generic_pointers ? " generic " : " ") + std::string(probe.input_space) +
         (probe.diverges ? " diverges" : "");
}

} // namespace

bool Probe::mentions(Scalar type) const {
  return own_text(*this).find(type.name) != std::string::npos;
}

const Probe *intern(const Probe &probe) {
  static std::mutex mutex;
  static std::map<std::string, Probe> probes;
  std::string key = own_text(probe) + probe.preamble;
  const std::scoped_lock lock(mutex);
  return &probes.try_emplace(std::move(key), probe).first->second;
}

} // namespace clx::conformance
