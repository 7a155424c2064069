#pragma once

#include "core/check.hpp"

namespace clx::conformance::divisor {

void add_checks(Checks &checks, Level level);

// Parts of those, a file each.
void add_known_checks(Checks &checks);
/// At the exhaustive level all 16-bit pairs and all 32-bit divisors.
void add_sweeps(Checks &checks, Level level);

} // namespace clx::conformance::divisor
