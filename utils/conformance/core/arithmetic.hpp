// What the library's exactness rests on, and OpenCL promises but not every device keeps: an fma
// that rounds once, to nearest.
#pragma once

#include "core/programs.hpp"

namespace clx::conformance {

class Arithmetic {
public:
  /// With `source_form`, the runtime compiles the library, and not clx-link.
  explicit Arithmetic(bool source_form) : source_form_(source_form) {}

  /// The probes that `flaw` runs for this check.
  [[nodiscard]] std::vector<const Probe *> probes(const Check &check) const;

  /// What the device gets wrong in the types of this check; empty if nothing. Each type is tried
  /// once.
  std::string flaw(Programs &programs, const Check &check);

private:
  bool source_form_;
  std::mutex mutex_;
  std::map<const Probe *, std::string> flaws_;
};

} // namespace clx::conformance
