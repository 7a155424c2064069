// Calls in the shapes that users' kernels have. The other families read every argument from a
// buffer and call once, which is not what a runtime's compiler usually sees.
#pragma once

#include "core/check.hpp"

namespace clx::conformance::shapes {

/// Appends the checks named shapes/. Most repeat one that is already in the list.
void add_checks(Checks &checks, Level level);

// The parts of add_checks, a file each.
void add_argument_checks(Checks &checks);
void add_literal_checks(Checks &checks);

/// The check as "shapes/<shape>/<its name>", with each of its probes changed.
Check reshaped(Check check, std::string_view shape, const std::function<void(Probe &)> &change);

/// Puts an expression wherever the probe's body names the variable.
void substitute(Probe &probe, const std::string &variable, const std::string &expression);

} // namespace clx::conformance::shapes
