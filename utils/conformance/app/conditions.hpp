// What the device and the build options mean for the checks.
#pragma once

#include "app/options.hpp"

namespace clx::conformance {

/// One word each.
std::vector<std::string> build_options_of(const Options &options);

Conditions conditions_of(const Options &options, const device::Description &device);

/// Empty if the device can run the check.
std::string skip_reason(const Check &check, device::Features features);

/// Throws if the device lacks one that `--require` names.
void require_extensions(const Options &options, const device::Device &device);

} // namespace clx::conformance
