#pragma once

#include "cases/field.hpp"
#include "core/check.hpp"

namespace clx::conformance::remainder {

void add_checks(Checks &checks, Level level);
Check decode_case(const Field &fields);

/// The same for a device's own functions, held only to what OpenCL requires.
void add_driver_checks(Checks &checks, Level level);
Check decode_driver_case(const Field &fields);

} // namespace clx::conformance::remainder
